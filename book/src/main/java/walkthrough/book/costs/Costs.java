package walkthrough.book.costs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import walkthrough.book.figures.Colour;
import walkthrough.workshop.build.BenchResults;

/** Generates every measurement that the book quotes. It runs no benchmark. */
public final class Costs {
  private Costs() {}

  public static void generate(Path root, Path out) throws IOException {
    Measured measured = new Measured(
        BenchResults.read(root.resolve("workshop/bench/results.json")),
        BenchResults.read(root.resolve("workshop/bench/results-lessons.json")));
    List<String> untrue = Claims.untrue(measured);
    if (!untrue.isEmpty()) {
      throw new IllegalStateException("the results do not bear out what the book says. Change"
          + " the prose, and then Claims.java:\n  " + String.join("\n  ", untrue));
    }

    Path folder = Files.createDirectories(out.resolve("costs"));
    Files.writeString(folder.resolve("attributes.adoc"), Attributes.of(measured));
    for (Map.Entry<String, String> table : tables(measured).entrySet()) {
      Files.writeString(folder.resolve(table.getKey() + ".adoc"), table.getValue());
    }
    drawCharts(measured, out);
  }

  private static Map<String, String> tables(Measured measured) {
    Tables tables = new Tables(measured);
    return Map.of(
        "designs", tables.designs(Labels.DESIGNS),
        "storages", tables.storages(),
        "storages-game", tables.designs(Labels.STORAGES),
        "schedules", tables.schedules(),
        "frame", tables.frame(),
        "loops", tables.loops(),
        "memory", tables.memory());
  }

  private static void drawCharts(Measured measured, Path out) throws IOException {
    new DotChart("One tick of the same game", measured)
        .group("Written to be read", "designs/tick", Labels.STORY)
        .group("Tuned", "designs/tick", Labels.TUNED)
        .forEveryone()
        .draw()
        .write(out, "costs-story");
    new DotChart("How spawning and despawning grow with the world", measured)
        .group("Step 2's spawn", "designs/spawn", Labels.growth("2", Colour.AMBER))
        .group("Step 4's spawn", "designs/spawn", Labels.growth("4", Colour.BLUE))
        .group("Step 1's despawn", "designs/despawn", Labels.growth("1", Colour.AMBER))
        .group("Step 3's despawn", "designs/despawn", Labels.growth("3", Colour.AMBER))
        .group("Step 4's despawn", "designs/despawn", Labels.growth("4", Colour.BLUE))
        .draw()
        .write(out, "costs-growth");
    new DotChart("Four layouts of the same data", measured)
        .group("A new world", "layouts/iterate", Labels.LAYOUTS)
        .group("After churn", "layouts/iterate_churned", Labels.LAYOUTS)
        .draw()
        .write(out, "costs-layouts");
    new DotChart("One lookup by each kind of handle", measured)
        .group("One random lookup", "handles/lookup", Labels.HANDLES)
        .draw()
        .write(out, "costs-handles");
    new DotChart("One read, in rings of four sizes", "read", measured)
        .group("A shuffled ring", "caches/read", Labels.SHUFFLED)
        .group("A ring in order", "caches/read", Labels.IN_ORDER)
        .draw()
        .write(out, "costs-caches");
    new DotChart("Five ways to move everyone", measured)
        .group("Moving everyone", "libraries/update", Labels.STYLES)
        .draw()
        .write(out, "costs-styles");
  }
}
