package walkthrough.workshop.design;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import walkthrough.workshop.Design;
import walkthrough.workshop.source.Sources;

/** The copy of the steps that the build put in this program, which a later edit does not reach. */
public final class ShippedSteps {
  private static final Map<Design, Sources> READ = new ConcurrentHashMap<>();

  private ShippedSteps() {}

  /** What {@link Design#copy} gave when this program was built. */
  public static Sources copy(Design design) {
    return READ.computeIfAbsent(design, each -> read(each::copy));
  }

  /** What a reader finds in that copy, whose root it is given. */
  public static Sources read(Function<Path, Sources> reader) {
    Path program = Path.of(URI.create(
        ShippedSteps.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    if (Files.isDirectory(program)) {
      return reader.apply(program.resolve("steps"));
    }
    try (FileSystem jar = FileSystems.newFileSystem(program)) {
      return reader.apply(jar.getPath("/steps"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
