package walkthrough.step5.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import walkthrough.step5.ecs.Ecs;
import walkthrough.step5.json.Sample.Cell;
import walkthrough.step5.json.Sample.Tag;

/** Whatever happens during a save, the previous one survives. The disk here holds 64 KiB. */
class FailedWriteTest {
  @AutoClose
  private final FileSystem disk = Jimfs.newFileSystem(Configuration.unix().toBuilder()
      .setAttributeViews("posix")
      .setMaxSize(64 * 1024)
      .build());

  private final Path file = disk.getPath("/games/save.json");
  private final Ecs ecs = new Ecs(Sample.registry());
  private String previous;

  @BeforeEach
  void saveOnce() throws IOException {
    Files.createDirectories(file.getParent());
    WorldFile.save(file, ecs);
    previous = Files.readString(file);
  }

  @Test
  void aFullDiskKeepsThePreviousSaveAndLeavesNoLitter() throws IOException {
    IntStream.range(0, 5_000).forEach(x -> ecs.spawn(new Cell(x, 0)));

    assertThatIOException()
        .isThrownBy(() -> WorldFile.save(file, ecs))
        .withMessage("/games/save.json: not saved: out of disk space");

    assertThat(Files.readString(file)).isEqualTo(previous);
    try (Stream<Path> files = Files.list(file.getParent())) {
      assertThat(files).containsExactly(file);
    }
  }

  @Test
  void aCrashHalfWayWouldFindThePreviousSaveUntouched() throws IOException {
    AtomicFile.write(file, out -> {
      out.write('{');
      assertThat(Files.readString(file)).isEqualTo(previous);
      out.write('}');
    });

    assertThat(Files.readString(file)).isEqualTo("{}");
  }

  @Test
  void savingThroughALinkKeepsTheLinkAndThePermissions() throws IOException {
    Path link = Files.createSymbolicLink(disk.getPath("/latest.json"), file);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    ecs.spawn(new Tag());

    WorldFile.save(link, ecs);

    assertThat(link).isSymbolicLink();
    assertThat(Files.readString(file)).contains("\"tag\"");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void aLinkToAFileThatIsNotThereYetIsFollowed() throws IOException {
    Path link = Files.createSymbolicLink(file.resolveSibling("link"), disk.getPath("new.json"));

    WorldFile.save(link, ecs);

    assertThat(file.resolveSibling("new.json")).hasContent(previous);
  }

  @Test
  void aRenameThatIsRefusedForAMomentIsTriedAgain() throws IOException {
    AtomicInteger tries = new AtomicInteger();
    AtomicFile.patiently(() -> {
      if (tries.incrementAndGet() < 3) {
        throw new AccessDeniedException("in use");
      }
    });

    assertThat(tries).hasValue(3);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      "version": 1                 | "version": 2, "gameVersion": 3
      "version": 1                 | "version": 4
      "format": "walkthrough-save" | "level": 1
      "entities": {}               | "entities": {
      """)
  void anythingButAnEarlierSaveIsKept(String before, String after) throws IOException {
    Files.writeString(file, previous.replace(before, after));

    new SaveFormat().version(2).save(file, ecs);
    new SaveFormat().version(2).save(file, ecs);

    assertThat(file.resolveSibling("save.json.bak")).hasContent(previous.replace(before, after));
    assertThat(file.resolveSibling("save.json.bak2")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"/games, this is a folder", "/nowhere/save.json, its folder does not exist"})
  void anImpossibleDestinationIsExplained(String path, String cause) {
    assertThatIOException()
        .isThrownBy(() -> WorldFile.save(disk.getPath(path), ecs))
        .withMessageStartingWith(path + ": not saved: " + cause);
  }
}
