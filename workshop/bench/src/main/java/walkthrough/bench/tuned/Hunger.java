package walkthrough.bench.tuned;

import walkthrough.game.Rules;

/** Eats, and starves its owner when the food runs out. */
final class Hunger {
  final Entity owner;
  private int food = Rules.FOOD;

  Hunger(Entity owner) {
    this.owner = owner;
    owner.parts.add(description -> description.food(food));
  }

  void digest() {
    if (food > 0) {
      food--;
    } else {
      owner.health--;
    }
  }
}
