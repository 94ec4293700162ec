package walkthrough.step2;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import walkthrough.game.Rules;

/** Gives each hunter that has no target the weakest player in sight. */
final class TargetingSystem {
  private TargetingSystem() {}

  // tag::targeting[]
  static void run(GameState state) {
    List<Integer> prey = weakestFirst(state);
    state.forEach(entity -> entity.match(
        player -> {},
        monster -> retarget(state, prey, monster.body(), monster.aggression()),
        npc -> {}));
  }

  private static void retarget(
      GameState state, List<Integer> prey, Body body, Aggression aggression) {
    if (aggression.target.flatMap(state::get).isEmpty()) {
      aggression.target = prey.stream()
          .filter(player ->
              body.position.distanceTo(state.require(player).body().position) <= Rules.SIGHT)
          .findFirst();
    }
  }
  // end::targeting[]

  private static List<Integer> weakestFirst(GameState state) {
    List<Integer> prey = new ArrayList<>();
    for (int slot : state.entities()) {
      if (state.require(slot) instanceof Player player && !player.admin()) {
        prey.add(slot);
      }
    }
    prey.sort(Comparator.comparingInt((Integer slot) -> state.require(slot).body().health)
        .thenComparing(slot -> state.require(slot).body().name));
    return prey;
  }
}
