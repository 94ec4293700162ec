package walkthrough.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Which cells a run measures. */
final class Plan {
  static final int HEADLINE_SIZE = 100_000;
  static final List<String> HEADLINE_WORKLOADS =
      List.of("iterate", "iterate_churned", "sparse", "churn", "add_remove", "lookup", "memory");
  static final List<String> PEERS = List.of("artemis", "dominion", "ashley");

  private static final int MILLION = 1_000_000;

  private static final int FORKS = 3;
  private static final int HEADLINE_FORKS = 5;

  private final Map<Cell, Integer> forks = new LinkedHashMap<>();

  private Plan() {}

  /** Step 5 and its peers on the seven workloads. */
  static Plan quick() {
    Plan plan = new Plan();
    plan.add(
        "libraries", HEADLINE_SIZE, HEADLINE_WORKLOADS, "columns", "artemis", "dominion", "ashley");
    return plan;
  }

  static Plan full() {
    Plan plan = quick();
    plan.add("libraries", HEADLINE_SIZE, HEADLINE_WORKLOADS, "objects");
    // These decide the targets, so they get more forks. Ashley is slow to set up, and far behind.
    plan.forks.replaceAll(
        (cell, count) -> cell.contestant().equals("ashley") ? count : HEADLINE_FORKS);
    plan.add("libraries", HEADLINE_SIZE, HEADLINE_WORKLOADS, "records");
    plan.add("libraries", HEADLINE_SIZE, List.of("iterate"), "columns_foreach");
    plan.add("libraries", HEADLINE_SIZE, List.of("iterate_gaps"), "columns", "artemis", "dominion");
    plan.add("libraries", HEADLINE_SIZE, List.of("churn", "add_remove", "lookup"), "columns_boxed");
    plan.add("libraries", HEADLINE_SIZE, List.of("add_remove", "lookup"), "columns_whole");
    plan.add("libraries", HEADLINE_SIZE, List.of("iterate", "lookup"), "h2");
    // Ashley searches a list for each removal, so churning these worlds would take it too long.
    plan.add("libraries", MILLION, HEADLINE_WORKLOADS, "columns", "artemis", "dominion");
    plan.add("sixteen_types", HEADLINE_SIZE, HEADLINE_WORKLOADS, "columns", "artemis", "dominion");

    List<String> game = List.of("tick", "spawn", "despawn", "lookup", "memory");
    for (int size : List.of(1_000, 10_000, HEADLINE_SIZE)) {
      plan.add("designs", size, game, "1", "ids", "2", "3", "4", "5");
    }
    plan.add("designs", HEADLINE_SIZE, List.of("tick"), "3aos");

    plan.add(
        "layouts",
        HEADLINE_SIZE,
        List.of("iterate", "iterate_churned"),
        "plain_objects",
        "structs",
        "object_columns",
        "int_columns");
    plan.add(
        "handles", HEADLINE_SIZE, List.of("lookup"), "index", "packed", "generational", "id_map");
    plan.add("allocations", HEADLINE_SIZE, List.of("handle", "optional"), "dropped", "kept");
    return plan;
  }

  List<Cell> cells() {
    return List.copyOf(forks.keySet());
  }

  /** Every cell once, then again: a busy minute on the machine spoils one fork, not one cell. */
  List<Cell> schedule() {
    List<Cell> schedule = new ArrayList<>();
    for (int round = 0; round < HEADLINE_FORKS; round++) {
      for (Map.Entry<Cell, Integer> entry : forks.entrySet()) {
        if (!entry.getKey().isMemory() && round < entry.getValue()) {
          schedule.add(entry.getKey());
        }
      }
    }
    // Last, so that collecting these worlds in this JVM cannot disturb a fork.
    cells().stream().filter(Cell::isMemory).forEach(schedule::add);
    return schedule;
  }

  private void add(String suite, int entities, List<String> workloads, String... contestants) {
    for (String workload : workloads) {
      for (String contestant : contestants) {
        forks.put(new Cell(suite, workload, contestant, entities), FORKS);
      }
    }
  }
}
