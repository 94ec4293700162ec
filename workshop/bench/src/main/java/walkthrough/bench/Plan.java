package walkthrough.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Which cells a run measures, and in how many forks. */
final class Plan {
  private static final int USUAL_SIZE = 100_000;
  private static final int FORKS = Meter.SMOKE ? 1 : Integer.getInteger("forks", 3);
  private static final String RACERS = "columns artemis fleks dominion";
  private static final String EVERYONE = RACERS + " artemis_pooled ashley";
  // These are slow, or show differences of ten times and more.
  private static final String ONE_FORK = "(inlining|caches)/.*|.*/(ashley|h2)/.*";

  private final List<Cell> cells = new ArrayList<>();

  /** The engine and its peers, on the workloads that have a ratio. */
  static Plan quick() {
    Plan plan = new Plan();
    for (String suite : List.of("libraries", "other_jdk")) {
      plan.add(suite, "frame_2000", EVERYONE + " bare", 2_000);
      plan.add(suite, "frame_100000", EVERYONE + " bare");
    }
    plan.add("libraries", "update update_churned update_gaps update_sparse", RACERS);
    plan.add("libraries", "update_branching lookup churn", RACERS);
    // Pooling matters only where entities have been replaced.
    plan.add("libraries", "update_churned churn", "artemis_pooled");
    plan.add("libraries", "update", "bare");
    plan.add("libraries", "memory", EVERYONE);
    return plan;
  }

  /** Everything that the book shows. */
  static Plan full() {
    Plan plan = quick();
    plan.add("libraries", "update", "objects columns_foreach objects_foreach");
    plan.add("other_jdk", "update_branching", "columns");
    plan.add("libraries", "iterate lookup", "h2");
    plan.add("designs", "tick spawn despawn memory", "1 ids 2 3 4 5 engine sparse archetype");
    plan.add("designs", "tick", "3aos composed tuned bits once packed scheduler");
    plan.add("designs", "spawn", "2 4", 1_000);
    plan.add("designs", "despawn", "1 3 4", 1_000);
    plan.add("storages", "iterate sparse overlap add_remove lookup memory", "5 sparse archetype");
    plan.add("storages", "overlap add_remove", "bits");
    for (int entities : List.of(10, 1_000, USUAL_SIZE)) {
      plan.add("schedules", "tick", "serial parallel", entities);
    }

    // Lines of 64 bytes, so these are 16 KiB, 256 KiB, 4 MiB and 128 MiB.
    for (int lines : List.of(1 << 8, 1 << 12, 1 << 16, 1 << 21)) {
      plan.add("caches", "read", "shuffled", lines);
    }
    plan.add("caches", "read", "in_order", 1 << 21);
    plan.add("layouts", "iterate iterate_churned", "plain_objects object_columns int_columns");
    plan.add("layouts", "iterate", "map_columns");
    plan.add("handles", "lookup", "index packed generational id_map");
    plan.add("inlining", "update", "alone shared");
    return plan;
  }

  /** Drops the other cells. */
  Plan only(Predicate<Cell> wanted) {
    cells.removeIf(wanted.negate());
    return this;
  }

  List<Cell> cells() {
    return List.copyOf(cells);
  }

  /** Every cell once, then again: a busy minute on the machine spoils one fork, not one cell. */
  List<Cell> schedule() {
    List<Cell> schedule = new ArrayList<>();
    for (int round = 0; round < FORKS; round++) {
      for (Cell cell : cells) {
        if (!cell.isMemory() && (round == 0 || !cell.id().matches(ONE_FORK))) {
          schedule.add(cell);
        }
      }
    }
    // Last, so that collecting these worlds in this JVM cannot disturb a fork.
    cells().stream().filter(Cell::isMemory).forEach(schedule::add);
    return schedule;
  }

  private void add(String suite, String workloads, String contestants) {
    add(suite, workloads, contestants, USUAL_SIZE);
  }

  /** Every contestant on every workload. Names are separated by spaces. */
  private void add(String suite, String workloads, String contestants, int entities) {
    for (String workload : workloads.split(" ", -1)) {
      for (String contestant : contestants.split(" ", -1)) {
        cells.add(new Cell(suite, workload, contestant, entities));
      }
    }
  }
}
