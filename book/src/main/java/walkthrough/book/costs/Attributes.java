package walkthrough.book.costs;

import static walkthrough.workshop.build.BenchResults.figure;
import static walkthrough.workshop.build.BenchResults.ratio;

import java.util.List;
import walkthrough.workshop.build.BenchResults.Result;

/**
 * The figures that prose may quote, as AsciiDoc attributes. The cell {@code designs/tick/5/100000}
 * gives {@code ns-designs-tick-5} and {@code bytes-designs-tick-5} for one entity, and
 * {@code ms-designs-tick-5} for all; any other size is added to the name. A race gives
 * {@code ratio-libraries-update}. Other figures worked out from several cells start with
 * {@code cost-}.
 */
final class Attributes {
  private static final double FRAME_NANOS = 1e9 / 60;

  private final Measured measured;
  private final StringBuilder text = new StringBuilder();

  private Attributes(Measured measured) {
    this.measured = measured;
  }

  static String of(Measured measured) {
    Attributes attributes = new Attributes(measured);
    measured.all().forEach(attributes::defineCell);
    attributes.defineDerived();
    return attributes.text.toString();
  }

  private void defineCell(Result result) {
    boolean sizeIsKnown =
        result.entities() == Measured.USUAL_SIZE || result.workload().startsWith("frame");
    String race = result.suite() + "-" + result.workload();
    String name = race + "-" + result.contestant() + (sizeIsKnown ? "" : "-" + result.entities());
    if (result.unit().equals("bytes")) {
      set("bytes-" + name, result.figure());
    } else {
      set("ns-" + name, result.figure() + "{nbsp}ns");
      set("ms-" + name, figure(result.median() * result.entities() / 1e6) + "{nbsp}ms");
    }
    if (result.allocated() != null) {
      set("bytes-" + name, Long.toString(Math.round(result.allocated())));
    }
    if (result.contestant().equals("columns")) {
      measured
          .engine()
          .bestPeer(result)
          .ifPresent(peer -> set("ratio-" + race, ratio(peer.median() / result.median())));
    }
  }

  private void defineDerived() {
    set("cost-machine", measured.engine().machine());
    set("cost-sweep-ms", figure(measured.get("designs/despawn/3").median() * 100 / 1e6));
    double sql = measured.get("libraries/iterate/h2").median();
    set("cost-sql-1000-ms", figure(sql * 1_000 / 1e6));
    set("cost-sql-in-frame", figure(FRAME_NANOS / sql));

    for (String storage : List.of("5", "bits", "sparse", "archetype")) {
      for (String workload : List.of("overlap", "add_remove")) {
        double thousand = measured.get("storages/" + workload + "/" + storage).median() * 1_000;
        set("cost-ms-" + workload + "-" + storage, figure(thousand / 1e6));
      }
    }

    for (int entities : List.of(2_000, Measured.USUAL_SIZE)) {
      String race = "libraries/frame_" + entities;
      times(
          "engine-over-bare-" + entities,
          race + "/columns/" + entities,
          race + "/bare/" + entities);
    }

    times("sql-over-lesson", "libraries/iterate/h2", "storages/iterate/5");
    times("objects-over-ints", "layouts/iterate/object_columns", "layouts/iterate/int_columns");
    times("step4-over-index", "handles/lookup/generational", "handles/lookup/index");
    times("packed-over-index", "handles/lookup/packed", "handles/lookup/index");
    times("map-over-index", "handles/lookup/id_map", "handles/lookup/index");
    times("far-over-near", "caches/read/shuffled/2097152", "caches/read/shuffled/256");
    times("shared-over-alone", "inlining/update/shared", "inlining/update/alone");
  }

  private void times(String name, String first, String second) {
    set("cost-" + name, figure(measured.times(first, second)));
  }

  private void set(String name, String value) {
    text.append(":").append(name).append(": ").append(value).append("\n");
  }
}
