package walkthrough.bench.claims;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import walkthrough.bench.job.Job;
import walkthrough.bench.job.Picks;
import walkthrough.bench.job.Suite;
import walkthrough.bench.packed.Adapter.Move;
import walkthrough.game.Arena;
import walkthrough.game.Game;
import walkthrough.game.Position;
import walkthrough.game.Spawn;

/** The real game, played through each design's adapter. */
public record Designs(String name) implements Suite {
  private static final int BATCH = 50;
  // Between them the players can be seen from most of the arena.
  private static final List<Position> PLAYERS =
      List.of(new Position(8, 5), new Position(31, 5), new Position(8, 14), new Position(31, 14));

  @Override
  public int operations(String workload, int entities) {
    return workload.equals("tick") ? entities : BATCH;
  }

  @Override
  public Job job(String workload, int entities) {
    Crowd<?> crowd = crowd(entities);
    return switch (workload) {
      case "tick" -> Job.changing(crowd.game::tick, crowd::digest);
      case "spawn" -> Job.changing(crowd::respawn, crowd::digest).after(crowd::despawn);
      case "despawn" -> Job.changing(crowd::despawn, crowd::digest).after(crowd::respawn);
      default -> throw new IllegalArgumentException("no workload is called " + workload);
    };
  }

  @Override
  public Object world(int entities) {
    return crowd(entities).game;
  }

  @Override
  public long rehearse() {
    Crowd<?> crowd = crowd(2 * BATCH);
    for (int frame = 0; frame < 200; frame++) {
      crowd.despawn();
      crowd.respawn();
      crowd.game.tick();
    }
    return crowd.digest();
  }

  private Crowd<?> crowd(int entities) {
    Game<?> game = switch (name) {
      case "1" -> new walkthrough.step1.Adapter(Arena.DEFAULT);
      case "ids" -> new walkthrough.step1.ids.Adapter(Arena.DEFAULT);
      case "2" -> new walkthrough.step2.Adapter(Arena.DEFAULT);
      case "3aos" -> new walkthrough.step3.aos.Adapter(Arena.DEFAULT);
      case "3" -> new walkthrough.step3.soa.Adapter(Arena.DEFAULT);
      case "4" -> new walkthrough.step4.Adapter(Arena.DEFAULT);
      case "5" -> new walkthrough.step5.lesson.Adapter(Arena.DEFAULT);
      case "engine" -> new walkthrough.step5.Adapter(Arena.DEFAULT);
      case "bits" -> new walkthrough.bench.packed.Adapter(Arena.DEFAULT, Move.BITS);
      case "once" -> new walkthrough.bench.packed.Adapter(Arena.DEFAULT, Move.ASK_ONCE);
      case "packed" -> new walkthrough.bench.packed.Adapter(Arena.DEFAULT, Move.PACK);
      case "tuned" -> new walkthrough.bench.tuned.World(Arena.DEFAULT);
      case "composed" -> new walkthrough.beyond.composed.Adapter(Arena.DEFAULT);
      case "sparse" -> new walkthrough.beyond.sparse.Adapter(Arena.DEFAULT);
      case "archetype" -> new walkthrough.beyond.archetype.Adapter(Arena.DEFAULT);
      case "scheduler" -> new walkthrough.beyond.scheduler.Adapter(Arena.DEFAULT);
      default -> throw new IllegalArgumentException("no design is called " + name);
    };
    return new Crowd<>(game, entities);
  }

  /** A game in a steady state: four players who never die, and a crowd of monsters and npcs. */
  private static final class Crowd<H> {
    private final Game<H> game;
    private final List<Spawn> spawns = new ArrayList<>();
    private final List<H> handles = new ArrayList<>();
    private final Iterator<int[]> victims;
    private int[] vacant = {};

    Crowd(Game<H> game, int entities) {
      this.game = game;
      victims = new Picks(entities).cycle(Math.min(BATCH, entities));
      for (Position at : PLAYERS) {
        H player = game.spawn(new Spawn("player", "p" + at.x() + at.y(), at, Set.of()));
        game.hurt(player, -2_000_000_000);
      }
      for (int i = 0; i < entities; i++) {
        Position at = new Position(i / 2 % Arena.DEFAULT.width(), i / 80 % Arena.DEFAULT.height());
        // One name serves a whole kind, so that the bytes counted are the design's own.
        String kind = i % 2 == 0 ? "monster" : "npc";
        spawns.add(new Spawn(kind, kind, at, Set.of()));
        handles.add(game.spawn(spawns.get(i)));
      }
      game.tick();
    }

    void despawn() {
      vacant = victims.next();
      for (int place : vacant) {
        game.despawn(handles.get(place));
      }
    }

    void respawn() {
      for (int place : vacant) {
        handles.set(place, game.spawn(spawns.get(place)));
      }
    }

    /** Depends on every description, and not on their order. */
    long digest() {
      return game.entities().stream()
          .mapToLong(entity -> game.look(entity).orElseThrow().toString().hashCode())
          .sum();
    }
  }
}
