package walkthrough.book.exercises;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import walkthrough.workshop.climb.Stage;
import walkthrough.workshop.exercise.Exercise;
import walkthrough.workshop.exercise.Lesson;

/** Writes the end of each chapter: its stage of the climb, and then its exercises. */
public final class ExercisePages {
  private ExercisePages() {}

  public static void generate(Path root, Path out) throws IOException {
    Path folder = Files.createDirectories(out.resolve("exercises"));
    List<Stage> stages = Stage.all(root);
    Map<String, String> pages = new HashMap<>(Map.of("climb", ClimbPages.table(stages)));
    stages.forEach(stage -> pages.put(stage.lesson().chapter(), ClimbPages.section(stage, stages)));
    Exercise.all(root).stream()
        .collect(Collectors.groupingBy(
            exercise -> exercise.lesson().chapter(),
            Collectors.mapping(ExercisePages::exercise, Collectors.joining())))
        .forEach((page, exercises) -> pages.merge(page, section(page, exercises), String::concat));
    for (Map.Entry<String, String> page : pages.entrySet()) {
      Files.writeString(folder.resolve(page.getKey() + ".adoc"), page.getValue());
    }
  }

  private static String section(String page, String exercises) {
    return """

        [#exercises-%s]
        == Side trips

        %s""".formatted(page, exercises);
  }

  private static String exercise(Exercise exercise) {
    Lesson lesson = exercise.lesson();
    // Between plain backticks, AsciiDoc would still turn -> into an arrow and *x* into bold.
    String task = lesson.task().replaceAll("`([^`]+)`", "``+$1+``");
    return """
        [#exercise-%1$s]
        .%2$s (about %3$s minutes)
        [%%collapsible]
        ====
        %4$s

        walkthrough::shown[exercise check %1$s]
        ====

        """.formatted(exercise.name(), lesson.title(), lesson.minutes(), task);
  }
}
