package walkthrough.bench.claims;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import walkthrough.bench.job.Job;
import walkthrough.bench.job.Picks;
import walkthrough.bench.job.Suite;
import walkthrough.bench.packed.BitStores;
import walkthrough.beyond.shared.*;
import walkthrough.beyond.sparse.SparseStores;
import walkthrough.game.Position;
import walkthrough.game.Velocity;

/**
 * Workloads that tell the storages apart. Everyone has a position and a velocity, and is either wet
 * or cold. A random 1% are wet, cold and poisoned.
 */
public record Storages(String design) implements Suite {
  private static final Velocity SHIVER = new Velocity(1, 0);

  private record Wet() {}

  private record Cold() {}

  private record Poison() {}

  private record Stun(int turns) {}

  @Override
  public Job job(String workload, int entities) {
    return populate(entities).job(workload);
  }

  @Override
  public int operations(String workload, int entities) {
    return switch (workload) {
      case "sparse", "overlap" -> entities / 100;
      case "add_remove" -> entities / 10;
      default -> entities;
    };
  }

  @Override
  public long rehearse() {
    World world = populate(500);
    long sum = 0;
    for (String workload : List.of("iterate", "sparse", "overlap", "add_remove", "lookup")) {
      Job job = world.job(workload);
      sum += IntStream.range(0, 25).mapToLong(frame -> job.work().getAsLong()).sum();
    }
    return sum;
  }

  @Override
  public Object world(int entities) {
    return populate(entities).state;
  }

  private World populate(int entities) {
    GameState state = switch (design) {
      case "5" -> new GameState(Stores::new);
      case "bits" -> new GameState(allocator -> new BitStores(allocator, false));
      case "sparse" -> new GameState(SparseStores::new);
      case "archetype" -> new GameState(walkthrough.beyond.archetype.Stores::new);
      default -> throw new IllegalArgumentException("no storage is called " + design);
    };
    return new World(state, entities);
  }

  private static final class World {
    private final GameState state;
    private final List<GenerationalIndex> handles = new ArrayList<>();

    World(GameState state, int entities) {
      this.state = state;
      List.of(Position.class, Velocity.class, Wet.class, Cold.class, Poison.class, Stun.class)
          .forEach(state.stores::register);
      BitSet unlucky = new BitSet();
      // Counted from the other end, so that they are not also a workload's first pick.
      IntStream.of(new Picks(entities).pick(entities / 100))
          .forEach(i -> unlucky.set(entities - 1 - i));
      for (int i = 0; i < entities; i++) {
        Position position = new Position(i, 0);
        Velocity velocity = new Velocity(1, 2);
        List<Record> components = unlucky.get(i)
            ? List.of(position, velocity, new Wet(), new Cold(), new Poison())
            : List.of(position, velocity, i % 2 == 0 ? new Wet() : new Cold());
        handles.add(state.spawn(components));
      }
    }

    Job job(String workload) {
      int entities = handles.size();
      int[] everyone = new Picks(entities).pick(entities);
      Iterator<int[]> tenths = new Picks(entities).cycle(entities / 10);
      Runnable work = switch (workload) {
        case "iterate" ->
          query(Position.class, Velocity.class, e -> move(e, state.require(e, Velocity.class)));
        case "sparse" -> query(Position.class, Poison.class, e -> move(e, SHIVER));
        case "overlap" -> query(Wet.class, Cold.class, e -> move(e, SHIVER));
        default -> () -> stunAndWake(tenths.next());
      };
      return workload.equals("lookup")
          ? Job.reading(() -> lookUp(everyone))
          : Job.changing(work, () -> lookUp(everyone));
    }

    private Runnable query(Class<?> first, Class<?> second, Consumer<GenerationalIndex> visit) {
      return () -> Query.has(first, second).forEach(state, visit);
    }

    private void stunAndWake(int[] places) {
      for (int place : places) {
        state.set(handles.get(place), new Stun(3));
      }
      for (int place : places) {
        state.remove(handles.get(place), Stun.class);
      }
    }

    /** Each x is weighted by its place, so that this serves as the digest too. */
    private long lookUp(int[] places) {
      long sum = 0;
      for (int place : places) {
        sum += (long) place * state.require(handles.get(place), Position.class).x();
      }
      return sum;
    }

    private void move(GenerationalIndex entity, Velocity velocity) {
      state.set(entity, state.require(entity, Position.class).plus(velocity));
    }
  }
}
