package walkthrough.workshop.judge;

import java.util.List;
import walkthrough.game.Rules;
import walkthrough.properties.Counterexample;
import walkthrough.properties.Model;
import walkthrough.script.Script;
import walkthrough.workshop.run.Failure;

/** The game's plain rules, as a learner is told them. A tick's are in the order of its phases. */
enum Rule {
  SPAWN("spawn: a newcomer has just what its kind starts with. A player has " + Rules.PLAYER_HEALTH
      + " health and " + Rules.FOOD + " food,\nand may be an admin; a monster has "
      + Rules.MONSTER_HEALTH + " health and no target; an npc has " + Rules.NPC_HEALTH
      + " health.\nentities() lists everyone, and look describes whoever a handle reaches."),
  LOOK("look: it describes whoever the handle reaches, and changes nothing."),
  DESPAWN("despawn: that entity leaves the world at once, and everyone else stays as they were."),
  HURT("hurt: it takes that much health. Nobody dies until the end of the next tick."),
  MARK("mark: it attaches one mark, however often it is repeated, and marks counts them."),
  TARGETING("targeting: a monster with no target picks the non-admin player within " + Rules.SIGHT
      + " cells\nthat has the least health (ties: the first name), and keeps that target."),
  STEER("steer: it sets a player's velocity. Each tick moves the player by it, within the arena."),
  CHASING("chasing: a monster more than " + Rules.REACH
      + " cell from its target takes one step towards\nwhere the target was before anyone moved."
      + " Any other monster stands still."),
  PACING("pacing: an npc starts with the velocity " + Rules.NPC_VELOCITY
      + ", and reverses it\nwhen its next step would leave the arena."),
  DAMAGE("damage: after everyone has moved, a monster within " + Rules.REACH
      + " cell of its target\ntakes " + Rules.BITE + " from the target's health."),
  HUNGER("hunger: each tick a player loses 1 food or, if its food is already 0, 1 health."),
  DEATH("death: at the end of a tick, whoever has health 0 or less leaves the world."),
  STALE("a command through a departed entity's handle does nothing, and nobody inherits\n"
      + "what it left. The bug table's six properties hold, but they do not cover this script.");

  private final String text;

  Rule(String text) {
    this.text = text;
  }

  String text() {
    return text;
  }

  Failure brokenOn(Script script, List<String> happened) {
    return new Failure("breaks a rule of the game.\n" + text)
        .on(new Counterexample(script, script.transcript(Model::new), happened));
  }
}
