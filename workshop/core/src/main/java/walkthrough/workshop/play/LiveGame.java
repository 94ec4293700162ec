package walkthrough.workshop.play;

import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JFrame;
import walkthrough.game.Arena;
import walkthrough.game.Game;
import walkthrough.game.Velocity;
import walkthrough.script.Script;
import walkthrough.workshop.UserError;
import walkthrough.workshop.design.CompiledDesign;
import walkthrough.workshop.run.Failure;
import walkthrough.workshop.run.SecondJvm;
import walkthrough.workshop.run.Worker;

/** Plays a level in a window, by keyboard. The game runs outside Swing's thread. */
public final class LiveGame extends KeyAdapter {
  private static final Duration TICK = Duration.ofMillis(200);

  private final Set<Integer> held = ConcurrentHashMap.newKeySet();
  // A key counts in the next tick even if it is released before that.
  private final Set<Integer> tapped = ConcurrentHashMap.newKeySet();

  private LiveGame() {}

  /**
   * Returns when the window is closed.
   *
   * @throws Failure if the design throws or hangs, with a script of the round so far
   */
  public static void play(CompiledDesign design, ScriptFile level) {
    if (Round.playerOf(level.parse()).isEmpty()) {
      throw new UserError(level.name() + ": spawn a player to steer, before any tick");
    }
    try (SecondJvm jvm = SecondJvm.forGames()) {
      if (!jvm.run(
          design.compiled(), worker -> new LiveGame().run(worker, design, level.parse()))) {
        throw new UserError("cannot open a window: there is no display, or this Java is headless."
            + "\n`run --draw` shows a game in the terminal.");
      }
    }
  }

  @Override
  public void keyPressed(KeyEvent event) {
    held.add(event.getKeyCode());
    tapped.add(event.getKeyCode());
  }

  @Override
  public void keyReleased(KeyEvent event) {
    held.remove(event.getKeyCode());
  }

  private boolean run(Worker worker, CompiledDesign design, Script level) {
    if (!hasScreen()) {
      return false;
    }
    worker.showPrinting();
    Function<Arena, Game<?>> games = worker.games(design);
    Round round = new Round(level, games);
    ArenaView view = new ArenaView(level.arena());
    JFrame frame = CompletableFuture.supplyAsync(
            () -> open("The arena, on " + design.name(), view), EventQueue::invokeLater)
        .join();
    boolean paused = true;
    // tag::loop[]
    while (frame.isVisible() && !tapped.contains(KeyEvent.VK_ESCAPE)) {
      Velocity velocity = new Velocity(
          down(KeyEvent.VK_RIGHT, KeyEvent.VK_D) - down(KeyEvent.VK_LEFT, KeyEvent.VK_A),
          down(KeyEvent.VK_DOWN, KeyEvent.VK_S) - down(KeyEvent.VK_UP, KeyEvent.VK_W));
      // end::loop[]
      paused =
          tapped.contains(KeyEvent.VK_SPACE) ? !paused : paused && velocity.equals(Velocity.STILL);
      if (tapped.contains(KeyEvent.VK_R)) {
        round = new Round(level, games);
        paused = true;
      }
      tapped.clear();
      worker.playing(round::played);
      // tag::loop[]
      if (!paused && round.player().isPresent()) {
        round.tick(velocity);
      }
      view.show(round.everyone(), status(round, paused));
      LockSupport.parkNanos(TICK.toNanos());
    }
    // end::loop[]
    return true;
  }

  private static String status(Round round, boolean paused) {
    if (round.player().isEmpty()) {
      return "You lasted " + round.ticks() + " ticks. R starts again, and Esc quits.";
    }
    return paused
        ? "Steer with the arrow keys, or WASD. Space pauses, R starts again, and Esc quits."
        : "Tick " + round.ticks() + ": " + round.player().orElseThrow();
  }

  private int down(Integer... keys) {
    return Stream.of(keys).anyMatch(key -> held.contains(key) || tapped.contains(key)) ? 1 : 0;
  }

  private JFrame open(String title, ArenaView view) {
    JFrame frame = new JFrame(title);
    frame.add(view);
    frame.addKeyListener(this);
    frame.addFocusListener(new FocusAdapter() {
      @Override
      public void focusLost(FocusEvent event) {
        held.clear();
      }
    });
    frame.pack();
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
    return frame;
  }

  private static boolean hasScreen() {
    try {
      return !GraphicsEnvironment.getLocalGraphicsEnvironment().isHeadlessInstance();
    } catch (AWTError | LinkageError noDisplayOrNoLibrary) {
      return false;
    }
  }
}
