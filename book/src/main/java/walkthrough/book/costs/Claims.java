package walkthrough.book.costs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The results on which the book's argument rests. Each is pinned well short of what was measured,
 * so that a rerun on another machine passes, and only a real change fails. Close races are never
 * pinned: the tables work out their verdicts, and the prose names no winner.
 */
final class Claims {
  private final Measured measured;
  private final List<String> untrue = new ArrayList<>();

  private Claims(Measured measured) {
    this.measured = measured;
  }

  static List<String> untrue(Measured measured) {
    Claims claims = new Claims(measured);
    claims.aboutDesigns();
    claims.aboutStoragesAndSchedules();
    claims.aboutRecords();
    return claims.untrue;
  }

  private void aboutDesigns() {
    for (String search : List.of("designs/spawn/2", "designs/despawn/1", "designs/despawn/3")) {
      slower(search, 10, search + "/1000");
    }
    slower("designs/tick/composed", 5, "designs/tick/tuned");
    slower("designs/tick/5", 2, "designs/tick/bits");
    slower("designs/tick/bits", 1.5, "designs/tick/once");
    slower("designs/spawn/2", 5, "designs/spawn/4");
    slower("designs/despawn/3", 100, "designs/despawn/4");
    slower("layouts/iterate/object_columns", 2, "layouts/iterate/int_columns");
    slower("libraries/iterate/h2", 3, "storages/iterate/5");
  }

  private void aboutStoragesAndSchedules() {
    slower("storages/sparse/5", 3, "storages/sparse/sparse");
    slower("storages/sparse/5", 3, "storages/sparse/archetype");
    slower("storages/overlap/sparse", 2, "storages/overlap/archetype");
    slower("storages/add_remove/archetype", 2, "storages/add_remove/sparse");
    slower("storages/overlap/sparse", 5, "storages/overlap/bits");
    slower("storages/add_remove/archetype", 5, "storages/add_remove/bits");
    slower("schedules/tick/parallel/10", 1, "schedules/tick/serial/10");
  }

  private void aboutRecords() {
    slower("caches/read/shuffled/2097152", 10, "caches/read/shuffled/256");
    slower("caches/read/shuffled/2097152", 3, "caches/read/in_order/2097152");
    slower("inlining/update/shared", 5, "inlining/update/alone");
    slower("libraries/update/objects", 2, "libraries/update/columns");
    for (String id : List.of("inlining/update/alone", "libraries/update/columns")) {
      if (Objects.requireNonNull(measured.get(id).allocated()) >= 1) {
        untrue.add(id + " allocates nothing for each entity");
      }
    }
  }

  private void slower(String first, double factor, String second) {
    if (measured.times(first, second) < factor) {
      untrue.add(first + " takes at least " + factor + " times as long as " + second);
    }
  }
}
