package walkthrough.workshop.source;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import walkthrough.text.TextFile;
import walkthrough.workshop.UserError;

/** Finds, reads and writes the small text files that a learner works on. */
public final class Folders {
  /** Work on files. */
  public interface Work {
    void run() throws IOException;
  }

  private static final int LARGEST_FILE = 1 << 20;

  private Folders() {}

  /**
   * The files beneath a folder whose names match, sorted, without the hidden, lock and backup files
   * that editors leave. None if there is no such folder.
   */
  public static List<Path> find(Path folder, int depth, String name, FileVisitOption... links) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    Path start = folder.resolve("."); // Enters the folder even if it is itself a link.
    try (Stream<Path> paths = Files.walk(start, depth, links)) {
      return paths
          .filter(path -> String.valueOf(path.getFileName()).matches(name))
          .filter(path -> !shown(start, path).matches("(.*/)?[.#~].*") && !path.equals(start))
          .map(path -> folder.resolve(start.relativize(path)))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw new UserError(folder + ": cannot read this folder (" + e + ")", e);
    }
  }

  /** A file's path from a folder that holds it, or else its whole path, with forward slashes. */
  public static String shown(Path folder, Path file) {
    Path path = file.startsWith(folder) && !file.equals(folder) ? folder.relativize(file) : file;
    return path.toString().replace(File.separatorChar, '/');
  }

  /** A file's text with LF line ends, however it was saved. */
  public static String text(Path file) {
    try {
      return TextFile.read(file, LARGEST_FILE).replace("\r\n", "\n").replace('\r', '\n');
    } catch (IOException e) {
      throw new UserError(String.valueOf(e.getMessage()), e);
    }
  }

  /** When a source file beneath a folder was last saved. */
  public static long lastSave(Path folder) {
    return find(folder, Integer.MAX_VALUE, Sources.JAVA_OR_JSON).stream()
        .mapToLong(file -> file.toFile().lastModified())
        .max()
        .orElse(0);
  }

  public static List<String> lines(Path file) {
    return text(file).lines().toList();
  }

  public static void write(Path file, String text) {
    attempt(file, "write this file", () -> {
      Files.createDirectories(file.getParent());
      Files.writeString(file, text);
    });
  }

  /** Writes a file so that a reader finds either the old text or the whole of the new. */
  public static void replace(Path file, String text) {
    Path draft = file.resolveSibling("." + UUID.randomUUID());
    write(draft, text);
    attempt(file, "write this file", () -> Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE));
  }

  /**
   * Moves a learner's work to a new folder. The old one stays: an editor or a shell may be in it.
   */
  public static void moveContents(Path folder, Path saved) {
    attempt(saved, "move your work here; nothing was deleted", () -> {
      Files.createDirectories(saved);
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.toList()) {
          Files.move(file, saved.resolve(file.getFileName()));
        }
      }
    });
  }

  /** Does some work on a file. If it fails, the user is told that we cannot do {@code what}. */
  public static void attempt(Path file, String what, Work work) {
    try {
      work.run();
    } catch (IOException | UncheckedIOException e) {
      throw new UserError(file + ": cannot " + what + " (" + e + ")", e);
    }
  }

  public static void addIfAbsent(Path file, String text) {
    if (!Files.exists(file)) {
      write(file, text);
    }
  }
}
