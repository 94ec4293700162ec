package walkthrough.book.exercises;

import java.util.List;
import java.util.stream.Collectors;
import walkthrough.workshop.climb.Stage;
import walkthrough.workshop.exercise.Lesson;

/** Writes the climb's stages: one at the end of each chapter, and a table of them all. */
final class ClimbPages {
  private ClimbPages() {}

  /**
   * What follows a chapter's own words on its stage: the commands, and every file that the stage
   * adds or changes, whole.
   */
  static String section(Stage stage, List<Stage> all) {
    String start = stage.position() == 0 ? "" : " next";
    String skipped = stage.position() == 0
        ? ""
        : " To join in here, first run `./walkthrough climb checkpoint %s`."
            .formatted(all.get(stage.position() - 1).name());
    String files = stage.written().files().entrySet().stream()
        .map(file -> ".Our %s\n[%%collapsible]\n====\n[source,java]\n----\n%s----\n====\n"
            .formatted(file.getKey(), file.getValue()))
        .collect(Collectors.joining("\n"));
    return """
        walkthrough::shown[climb%s]

        walkthrough::shown[climb check]

        Allow about %s minutes.%s

        %s
        """.formatted(start, stage.lesson().minutes(), skipped, files);
  }

  static String table(List<Stage> stages) {
    StringBuilder table = new StringBuilder("[options=autowidth]\n|===\n|Stage |Task |Minutes\n\n");
    for (Stage stage : stages) {
      Lesson lesson = stage.lesson();
      table.append("|xref:%1$s.adoc#stage-%2$s[%2$s] |%3$s |%4$s\n"
          .formatted(lesson.chapter(), stage.name(), lesson.title(), lesson.minutes()));
    }
    int minutes = stages.stream().mapToInt(stage -> stage.lesson().minutes()).sum();
    return table.append("| |In all |" + minutes + "\n|===\n").toString();
  }
}
