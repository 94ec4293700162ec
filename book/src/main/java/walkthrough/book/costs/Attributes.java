package walkthrough.book.costs;

import static walkthrough.workshop.build.BenchResults.figure;
import static walkthrough.workshop.build.BenchResults.ratio;

import java.util.Locale;

/** Every figure that the chapter's prose quotes, as an AsciiDoc attribute. */
final class Attributes {
  private final Measured measured;
  private final StringBuilder text = new StringBuilder();

  private Attributes(Measured measured) {
    this.measured = measured;
  }

  static String of(Measured measured) {
    Attributes attributes = new Attributes(measured);
    attributes.define();
    return attributes.text.toString();
  }

  private void define() {
    set("machine", measured.file().machine());
    // A figure in nanoseconds for each entity, times a hundred despawns, in milliseconds.
    set("sweep-ms", figure(measured.get("designs/despawn/3").median() * 100 / 1e6));
    set(
        "tick-1000-ms",
        figure(Labels.DESIGNS.stream()
                .mapToDouble(design -> measured
                    .get("designs/tick/" + design.contestant() + "/1000")
                    .max())
                .max()
                .orElseThrow()
            * 1_000
            / 1e6));
    nanos("tick-aos", "designs/tick/3aos");
    nanos("tick-soa", "designs/tick/3");
    times("ints-over-objects", "layouts/iterate/object_columns", "layouts/iterate/int_columns");
    times("step4-over-index", "handles/lookup/generational", "handles/lookup/index");
    times("packed-over-index", "handles/lookup/packed", "handles/lookup/index");
    times("map-over-index", "handles/lookup/id_map", "handles/lookup/index");
    times("over-bare-loop", "libraries/iterate/columns", "layouts/iterate/int_columns");
    nanos("iterate-records", "libraries/iterate/records");
    nanos("iterate-columns", "libraries/iterate/columns");
    nanos("iterate-columns-foreach", "libraries/iterate/columns_foreach");
    nanos("gaps-columns", "libraries/iterate_gaps/columns");
    set("gaps-lead", ratio(measured.lead("libraries/iterate_gaps/columns")));
    for (String workload : new String[] {"add_remove", "lookup"}) {
      nanos(workload + "-columns", "libraries/" + workload + "/columns");
      nanos(workload + "-whole", "libraries/" + workload + "/columns_whole");
    }
    set("add_remove-whole-lead", ratio(measured.lead("libraries/add_remove/columns_whole")));
    for (String workload : new String[] {"iterate", "sparse", "lookup"}) {
      set(
          "records-behind-" + workload,
          figure(1 / measured.lead("libraries/" + workload + "/records")));
    }
    bytes("handle-bytes", measured.allocated("allocations/handle/kept"));
    bytes("optional-bytes", measured.allocated("allocations/optional/kept"));
    bytes("lookup-records-bytes", measured.allocated("libraries/lookup/records"));
    bytes("iterate-records-bytes", measured.allocated("libraries/iterate/records"));
    bytes("churn-columns-bytes", measured.allocated("libraries/churn/columns"));
    set(
        "scan-bytes",
        figure(measured.allocated("libraries/iterate/columns") * Measured.USUAL_SIZE));
    for (Labels.Label library : Labels.LIBRARIES) {
      String contestant = library.contestant();
      bytes(
          "memory-" + contestant, measured.get("libraries/memory/" + contestant).median());
    }
    for (String workload : new String[] {"iterate", "lookup"}) {
      String race = "libraries/" + workload;
      nanos("sql-" + workload, race + "/h2");
      times("sql-" + workload + "-over-records", race + "/h2", race + "/records");
      times("sql-" + workload + "-over-columns", race + "/h2", race + "/columns");
    }
  }

  private void nanos(String name, String id) {
    set(name, figure(measured.get(id).median()) + "{nbsp}ns");
  }

  private void times(String name, String first, String second) {
    set(name, figure(measured.times(first, second)));
  }

  private void bytes(String name, double bytes) {
    set(name, String.format(Locale.ROOT, "%,.0f", bytes));
  }

  private void set(String name, String value) {
    text.append(":cost-").append(name).append(": ").append(value).append("\n");
  }
}
