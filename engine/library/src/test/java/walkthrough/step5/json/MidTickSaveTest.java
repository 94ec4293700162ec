package walkthrough.step5.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import walkthrough.step5.ecs.Ecs;
import walkthrough.step5.ecs.Registry;

/** A save is made only where the game could carry on from it exactly. */
class MidTickSaveTest {
  record Gold(int coins) {}

  private final SaveFormat saves = new SaveFormat().systemSettingsFromCode();
  private final Registry registry = new Registry()
      .component("purse", Gold.class)
      .resource("gold", Gold.class, new Gold(0))
      .system("earn", ecs -> pay(ecs, 10))
      .system("tax", ecs -> pay(ecs, -3));
  private Path file;

  @BeforeEach
  void chooseFile(@TempDir Path folder) {
    file = folder.resolve("save.json");
  }

  @Test
  void insideAQueryItIsRefused() {
    Ecs ecs = new Ecs(registry);
    ecs.spawn(new Gold(1));

    ecs.query().forEach(row -> {
      ecs.commands().remove(row.entity(), Gold.class);
      assertRefused(ecs);
    });

    assertThat(file.getParent()).isEmptyDirectory();
  }

  @Test
  void betweenTwoSystemsItIsRefusedAndCanWaitForTheEndOfTheTick() throws IOException {
    registry.systemBefore("tax", "autosave", ecs -> {
      assertRefused(ecs);
      assertRefused(ecs.snapshot());
      ecs.afterTick(() -> saves.save(file, ecs));
    });

    new Ecs(registry).tick();

    assertThat(saves.read(file, registry).ecs().resource(Gold.class)).isEqualTo(new Gold(7));
  }

  @Test
  void fromTheLastSystemItIsExact() throws IOException {
    registry.system(
        "autosave", ecs -> assertThatNoException().isThrownBy(() -> saves.save(file, ecs)));

    new Ecs(registry).tick();

    assertThat(saves.read(file, registry).ecs().resource(Gold.class)).isEqualTo(new Gold(7));
  }

  private void assertRefused(Ecs ecs) {
    assertThatIOException()
        .isThrownBy(() -> saves.save(file, ecs))
        .withMessageStartingWith(file + ": not saved: ")
        .withMessageContaining("afterTick");
  }

  private static void pay(Ecs ecs, int coins) {
    ecs.setResource(new Gold(ecs.resource(Gold.class).coins() + coins));
  }
}
