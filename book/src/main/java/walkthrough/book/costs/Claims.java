package walkthrough.book.costs;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What the chapter says in words about the results, so that new results cannot make it untrue. */
final class Claims {
  private final Measured measured;
  private final List<String> untrue = new ArrayList<>();

  private Claims(Measured measured) {
    this.measured = measured;
  }

  static List<String> untrue(Measured measured) {
    Claims claims = new Claims(measured);
    claims.aboutDesigns();
    claims.aboutLayoutsAndHandles();
    claims.aboutLibraries();
    return claims.untrue;
  }

  private void aboutDesigns() {
    check(
        "a hundred of step 3's despawns take more than a frame",
        measured.get("designs/despawn/3").median() * 100 > 1e9 / 60);
    for (String race : List.of("spawn/2", "despawn/1", "despawn/3")) {
      check(race + " climbs with the world", growth(race) > 30);
    }
    for (String race : List.of("spawn/4", "despawn/4", "despawn/5", "despawn/ids")) {
      check(race + " stays nearly flat", growth(race) < 10);
    }
    for (String workload : List.of("lookup", "memory")) {
      check(
          "step 1 beats steps 3 to 5 at " + workload,
          Stream.of("3", "4", "5")
              .allMatch(
                  step -> beats("designs/" + workload + "/1", "designs/" + workload + "/" + step)));
    }
    for (String size : List.of("/1000", "/10000", "/100000")) {
      String objects = "designs/tick/1" + size;
      check(
          "no design clearly beats " + objects,
          Labels.DESIGNS.stream()
              .map(design -> "designs/tick/" + design.contestant() + size)
              .allMatch(other -> beats(objects, other) || isDraw(objects, other)));
    }
    check(
        "step 5's tick draws level in the largest world",
        isDraw("designs/tick/1", "designs/tick/5"));
    check(
        "step 3's columns tick faster than its structs",
        beats("designs/tick/3", "designs/tick/3aos"));
  }

  private void aboutLayoutsAndHandles() {
    for (String race : List.of("layouts/iterate/", "layouts/iterate_churned/")) {
      check(
          "columns of objects beat structs by less than two in " + race,
          beats(race + "object_columns", race + "structs")
              && isClose(race + "object_columns", race + "structs"));
      check(
          "columns of objects do not beat plain objects in " + race,
          !beats(race + "object_columns", race + "plain_objects"));
    }
    check(
        "churn slows columns of objects",
        beats("layouts/iterate/object_columns", "layouts/iterate_churned/object_columns"));
    check(
        "churn does not slow columns of ints",
        isClose("layouts/iterate/int_columns", "layouts/iterate_churned/int_columns"));
    check(
        "step 4's array is no faster than the id map",
        beats("handles/lookup/id_map", "handles/lookup/generational"));
    check(
        "a packed handle beats the id map",
        beats("handles/lookup/packed", "handles/lookup/id_map"));
    for (String id : List.of(
        "allocations/handle/dropped",
        "allocations/optional/dropped",
        "libraries/iterate/columns",
        "libraries/iterate/objects",
        "libraries/lookup/columns",
        "libraries/churn/artemis")) {
      check(id + " allocates nothing for each entity", measured.allocated(id) < 0.5);
    }
    check(
        "an Optional from a much-used store is allocated",
        measured.allocated("libraries/lookup/records") > 8);
  }

  private void aboutLibraries() {
    for (Target target : Target.ALL) {
      check(target.workload() + " meets its target", target.isMet(measured));
      boolean narrow = List.of("sparse", "lookup").contains(target.workload());
      check(
          "the lead at " + target.workload() + (narrow ? " is" : " is not") + " narrow",
          (measured.lead(target.ours()) < 2) == narrow);
      check(
          "Ashley is not the best library at " + target.workload(),
          !measured.bestPeer(measured.get(target.ours())).contestant().equals("ashley"));
    }
    for (String id : List.of(
        "libraries/sparse/columns",
        "libraries/churn/columns/1000000",
        "libraries/churn/columns_boxed",
        "libraries/lookup/columns_boxed",
        "sixteen_types/churn/columns")) {
      check(
          id + " overlaps the best library",
          isDraw(id, measured.bestPeer(measured.get(id)).id()));
    }
    check(
        "the lead after churn grows with a million entities",
        measured.lead("libraries/iterate_churned/columns/1000000")
            > measured.lead("libraries/iterate_churned/columns"));
    for (String race : List.of("libraries/iterate/", "libraries/churn/", "libraries/add_remove/")) {
      check("the object store beats Artemis in " + race, beats(race + "objects", race + "artemis"));
    }
    for (String workload : List.of("iterate", "sparse", "lookup")) {
      check(
          "records lose to the best library at " + workload,
          measured.lead("libraries/" + workload + "/records") < 1);
    }
    check(
        "Artemis beats the object store at lookup",
        beats("libraries/lookup/artemis", "libraries/lookup/objects"));
    check(
        "Dominion beats the object store at sparse",
        beats("libraries/sparse/dominion", "libraries/sparse/objects"));
    check(
        "adding a whole record is slower than adding by a column",
        beats("libraries/add_remove/columns", "libraries/add_remove/columns_whole"));
    check(
        "with whole records, Artemis wins lookup",
        beats("libraries/lookup/artemis", "libraries/lookup/columns_whole"));
    check(
        "forEach is slower on columns than on records",
        beats("libraries/iterate/records", "libraries/iterate/columns_foreach"));
    check(
        "gaps slow a scan",
        measured.times("libraries/iterate_gaps/columns", "libraries/iterate/columns") > 2);
    double moving = measured.times("libraries/iterate/h2", "libraries/iterate/records");
    check("H2 moves about a hundred times slower than records", moving > 50 && moving < 200);
    double looking = measured.times("libraries/lookup/h2", "libraries/lookup/records");
    check("H2 looks up tens of times slower than records", looking > 20 && looking < 100);
  }

  /** From 1,000 entities to 100,000. */
  private double growth(String race) {
    return measured.times("designs/" + race, "designs/" + race + "/1000");
  }

  private boolean beats(String first, String second) {
    return measured.times(first, second) < 1;
  }

  /** Whether the spreads overlap. */
  private boolean isDraw(String first, String second) {
    return measured.get(first).min() <= measured.get(second).max()
        && measured.get(second).min() <= measured.get(first).max();
  }

  private boolean isClose(String first, String second) {
    return measured.times(first, second) < 2 && measured.times(second, first) < 2;
  }

  private void check(String claim, boolean holds) {
    if (!holds) {
      untrue.add(claim);
    }
  }
}
