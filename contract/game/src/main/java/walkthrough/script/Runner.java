package walkthrough.script;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;
import walkthrough.game.Action;
import walkthrough.game.Description;
import walkthrough.game.Game;
import walkthrough.text.Spelling;

/**
 * Runs commands on a game, always through the handle that {@code spawn} returned. It never screens
 * out a despawned name, so what a stale handle does is the design's own doing.
 */
public final class Runner<H> {
  // A design gone wrong can hold two entities of one name; the text keeps their order stable.
  private static final Comparator<Description> BY_NAME =
      Comparator.comparing(Description::name).thenComparing(Description::toString);

  private final Game<H> game;
  private final Map<String, H> handles;
  private final Function<String, H> others;

  private Runner(Game<H> game, Map<String, H> handles, Function<String, H> others) {
    this.game = game;
    this.handles = new LinkedHashMap<>(handles);
    this.others = others;
  }

  public static <H> Runner<H> on(Game<H> game) {
    return resume(game, Map.of());
  }

  /** Carries on from where an earlier runner, which held these handles, left off. */
  public static <H> Runner<H> resume(Game<H> game, Map<String, H> handles) {
    return resume(game, handles, name -> {
      throw new NoSuchElementException("has nobody called " + name);
    });
  }

  /** As above, with the handle to use for a name that neither the script nor the game has given. */
  public static <H> Runner<H> resume(
      Game<H> game, Map<String, H> handles, Function<String, H> others) {
    return new Runner<>(game, handles, others);
  }

  public Game<H> game() {
    return game;
  }

  /** The handle kept for each name, stale or not, in the order of spawning. */
  public Map<String, H> handles() {
    return Collections.unmodifiableMap(handles);
  }

  /** Runs one command and returns the lines that it prints. */
  public List<String> run(Command command) {
    if (command instanceof Command.Look look) {
      Optional<Description> seen = describe(handle(look));
      return List.of(
          Spelling.visible(look.name()) + ": " + seen.map(Description::toString).orElse("gone"));
    }
    if (command instanceof Command.Show) {
      return everyone().stream().map(Description::toString).toList();
    }
    if (command instanceof Command.Marks) {
      return List.of("marks: " + game.marks());
    }
    act(command);
    return List.of();
  }

  /** Everything in the world, ordered by name. */
  public List<Description> everyone() {
    List<Description> everyone = new ArrayList<>();
    for (H handle : game.entities()) {
      describe(handle).ifPresent(everyone::add);
    }
    everyone.sort(BY_NAME);
    return everyone;
  }

  private void act(Command command) {
    if (command instanceof Command.Create create) {
      handles.put(create.spawn().name(), game.spawn(create.spawn()));
    } else if (command instanceof Command.Despawn despawn) {
      game.despawn(handle(despawn));
    } else if (command instanceof Command.Hurt hurt) {
      game.hurt(handle(hurt), hurt.amount());
    } else if (command instanceof Command.Steer steer) {
      game.steer(handle(steer), steer.velocity());
    } else if (command instanceof Command.Mark mark) {
      game.mark(handle(mark));
    } else if (command instanceof Command.Perform perform) {
      List<H> entities = perform.names().stream().map(this::handle).toList();
      game.perform(new Action<>(perform.verb(), entities, perform.numbers()));
    } else if (command instanceof Command.Tick tick) {
      for (int i = 0; i < tick.count(); i++) {
        game.tick();
      }
    } else {
      throw new AssertionError("unhandled command: " + command);
    }
  }

  private Optional<Description> describe(H handle) {
    return game.look(handle).map(description -> description.marked(game.isMarked(handle)));
  }

  private H handle(Command.Addressed command) {
    return handle(command.name());
  }

  private H handle(String name) {
    if (!handles.containsKey(name)) {
      // The game may have spawned it, as it does a hydra's heads.
      for (H entity : game.entities()) {
        game.look(entity)
            .ifPresent(found -> handles.putIfAbsent(
                Normalizer.normalize(found.name(), Normalizer.Form.NFC), entity));
      }
    }
    H handle = handles.get(name);
    return handle != null ? handle : others.apply(name);
  }
}
