package walkthrough.workshop.exercise;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import walkthrough.workshop.UserError;
import walkthrough.workshop.source.Folders;
import walkthrough.workshop.source.Sources;

/** The learner's own copies of the exercises. Neither the build nor git looks at this folder. */
record Workspace(Path home, Path root) {
  enum Progress {
    TO_DO,
    STARTED,
    DONE
  }

  Path sources() {
    return root.resolve("src");
  }

  Path folder(Exercise exercise) {
    return sources().resolve(exercise.name());
  }

  /** Copies whichever exercises are not here yet. It never replaces a file. */
  void prepare(List<Exercise> exercises) {
    LearnerFolder.prepare(home, root);
    for (Exercise exercise : exercises) {
      if (Folders.find(folder(exercise), 1, Sources.JAVA_OR_JSON).isEmpty()) {
        copy(exercise);
      }
    }
  }

  /**
   * Whether this is a copy of an earlier {@code predict}. That one cannot compile with this engine,
   * and an IDE compiles all the exercises together.
   */
  boolean isObsolete(Exercise exercise) {
    Path folder = folder(exercise);
    return exercise.name().equals("predict")
        && Files.exists(folder.resolve("Physics.java"))
        && !Files.exists(folder.resolve("Layouts.java"));
  }

  Sources attempt(Exercise exercise) {
    return Sources.directlyIn(folder(exercise));
  }

  Progress progress(Exercise exercise) {
    try {
      Sources attempt = attempt(exercise);
      // The tests do not count, since these copies of them may be from an earlier version.
      if (attempt.plus(exercise.tests()).equals(fresh(exercise))) {
        return Progress.TO_DO;
      }
      Path passed = passedFile(exercise);
      boolean done =
          Files.exists(passed) && Folders.text(passed).strip().equals(fingerprint(attempt));
      return done ? Progress.DONE : Progress.STARTED;
    } catch (UserError unreadable) {
      // Checking this exercise will name the file. The others should not suffer for it.
      return Progress.STARTED;
    }
  }

  /** Whether a reset would change nothing, not even the copies of the tests. */
  boolean isFresh(Exercise exercise) {
    return progress(exercise) == Progress.TO_DO && attempt(exercise).equals(fresh(exercise));
  }

  /** Notes that exactly these files passed. Any edit makes the note void. */
  void recordPass(Exercise exercise, Sources attempt) {
    Folders.write(passedFile(exercise), fingerprint(attempt) + "\n");
  }

  /** Moves the learner's files to a new folder, which it returns, and copies the starter again. */
  Path reset(Exercise exercise) {
    Path saved = LearnerFolder.placeToSave(root, exercise.name());
    Folders.moveContents(folder(exercise), saved);
    copy(exercise);
    return saved;
  }

  private void copy(Exercise exercise) {
    Path folder = folder(exercise);
    Lesson lesson = exercise.lesson();
    Folders.addIfAbsent(
        folder.resolve("README.md"), "# " + lesson.title() + "\n\n" + lesson.task() + "\n");
    fresh(exercise).addTo(folder);
    exercise.support().addTo(sources().resolve(Exercise.SUPPORT));
  }

  private static Sources fresh(Exercise exercise) {
    return exercise.starter().plus(exercise.tests());
  }

  private Path passedFile(Exercise exercise) {
    return root.resolve(".passed").resolve(exercise.name());
  }

  private static String fingerprint(Sources files) {
    try {
      byte[] text = files.files().toString().getBytes(StandardCharsets.UTF_8);
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
