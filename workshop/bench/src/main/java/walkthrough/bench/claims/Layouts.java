package walkthrough.bench.claims;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import walkthrough.bench.job.Job;
import walkthrough.bench.job.Picks;
import walkthrough.bench.job.Suite;

/** Position += velocity on several layouts. An entity also has data that the loop does not need. */
public record Layouts(String name) implements Suite {
  /** {@code spawn} puts entity i at i,0 with velocity 1,2, and {@code sum} gives its x + y. */
  private record Layout(IntConsumer spawn, Runnable move, IntUnaryOperator sum) {}

  @SuppressWarnings("UnusedVariable") // The last four are there to take up room.
  private static final class Entity {
    int x;
    int y;
    int dx = 1;
    int dy = 2;
    int health;
    int food;
    int target;
    int flags;
  }

  private static final class Pair {
    int x;
    int y;

    Pair(int x, int y) {
      this.x = x;
      this.y = y;
    }

    void add(Pair other) {
      x += other.x;
      y += other.y;
    }
  }

  private record Other(int health, int food, int target, int flags) {}

  @Override
  public Job job(String workload, int entities) {
    Layout layout = switch (name) {
      case "plain_objects" -> plainObjects(new Entity[entities]);
      case "map_columns" -> maps(new HashMap<>(), new HashMap<>());
      case "object_columns" -> columns(new Pair[entities], new Pair[entities], new Other[entities]);
      case "int_columns" ->
        ints(new int[entities], new int[entities], new int[entities], new int[entities]);
      default -> throw new IllegalArgumentException("no layout is called " + name);
    };
    IntStream.range(0, entities).forEach(layout.spawn);
    if (workload.equals("iterate_churned")) {
      for (int[] tenth : new Picks(entities).rounds(entities / 10)) {
        Arrays.stream(tenth).forEach(layout.spawn);
      }
    }
    return Job.changing(
        layout.move, () -> IntStream.range(0, entities).map(layout.sum).sum());
  }

  private static Layout plainObjects(Entity[] all) {
    IntConsumer spawn = i -> {
      all[i] = new Entity();
      all[i].x = i;
    };
    Runnable move = () -> {
      for (Entity entity : all) {
        entity.x += entity.dx;
        entity.y += entity.dy;
      }
    };
    return new Layout(spawn, move, i -> all[i].x + all[i].y);
  }

  private static Layout maps(Map<Long, Pair> position, Map<Long, Pair> velocity) {
    IntConsumer spawn = i -> {
      position.put((long) i, new Pair(i, 0));
      velocity.put((long) i, new Pair(1, 2));
    };
    Runnable move = () -> velocity.forEach((id, step) -> at(position, id).add(step));
    return new Layout(spawn, move, i -> at(position, i).x + at(position, i).y);
  }

  private static Pair at(Map<Long, Pair> column, long id) {
    return Objects.requireNonNull(column.get(id));
  }

  private static Layout columns(Pair[] position, Pair[] velocity, Other[] other) {
    IntConsumer spawn = i -> {
      position[i] = new Pair(i, 0);
      velocity[i] = new Pair(1, 2);
      other[i] = new Other(0, 0, 0, 0);
    };
    Runnable move = () -> {
      for (int i = 0; i < position.length; i++) {
        position[i].add(velocity[i]);
      }
    };
    return new Layout(spawn, move, i -> position[i].x + position[i].y);
  }

  /** The other data would be in arrays that are never touched. */
  private static Layout ints(int[] x, int[] y, int[] dx, int[] dy) {
    Arrays.fill(dx, 1);
    Arrays.fill(dy, 2);
    Runnable move = () -> {
      for (int i = 0; i < x.length; i++) {
        x[i] += dx[i];
        y[i] += dy[i];
      }
    };
    return new Layout(i -> x[i] = i, move, i -> x[i] + y[i]);
  }
}
