package walkthrough.workshop.play;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Function;
import walkthrough.game.Arena;
import walkthrough.game.Description;
import walkthrough.game.Game;
import walkthrough.game.Spawn;
import walkthrough.game.Velocity;
import walkthrough.script.Command;
import walkthrough.script.Runner;
import walkthrough.script.Script;

/**
 * One life in a level, which is a script. Its first player is steered from outside, and each of its
 * {@code tick} commands is a wait before the lines that follow.
 */
final class Round {
  private final Arena arena;
  private final Runner<?> runner;
  private final String player;
  private final Queue<Command> coming;
  private final List<Command> played = new ArrayList<>();
  private Velocity heading = Velocity.STILL;
  private int ticks;
  private int waitingUntil;

  Round(Script level, Function<Arena, Game<?>> design) {
    arena = level.arena();
    runner = Runner.on(design.apply(arena));
    player = playerOf(level).orElseThrow();
    coming = new ArrayDeque<>(level.commands());
    catchUp();
  }

  /** The first player that a level spawns before its first tick. */
  static Optional<String> playerOf(Script level) {
    return level.commands().stream()
        .takeWhile(command -> !(command instanceof Command.Tick))
        .filter(Command.Create.class::isInstance)
        .map(command -> ((Command.Create) command).spawn())
        .filter(spawn -> spawn.kind().equals("player"))
        .map(Spawn::name)
        .findFirst();
  }

  void tick(Velocity velocity) {
    if (!velocity.equals(heading)) {
      heading = velocity;
      run(new Command.Steer(player, velocity));
    }
    run(new Command.Tick(1));
    ticks++;
    catchUp();
  }

  int ticks() {
    return ticks;
  }

  List<Description> everyone() {
    return runner.everyone();
  }

  /** Empty once the player has died. */
  Optional<Description> player() {
    return everyone().stream().filter(entity -> entity.name().equals(player)).findFirst();
  }

  /** All that has been done, as a script that would do it again. */
  Script played() {
    return Script.of(arena, played);
  }

  private void catchUp() {
    while (ticks >= waitingUntil && !coming.isEmpty()) {
      Command next = coming.remove();
      if (next instanceof Command.Tick wait) {
        waitingUntil = ticks + wait.count();
      } else {
        run(next);
      }
    }
  }

  private void run(Command command) {
    played.add(command);
    runner.run(command);
  }
}
