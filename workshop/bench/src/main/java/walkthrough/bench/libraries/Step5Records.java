package walkthrough.bench.libraries;

import static walkthrough.bench.libraries.Contestant.mix;

import java.util.function.IntFunction;
import walkthrough.game.Position;
import walkthrough.game.Velocity;
import walkthrough.step5.ecs.GenerationalIndex;
import walkthrough.step5.ecs.Registry;
import walkthrough.step5.ecs.Row;
import walkthrough.step5.ecs.Rows;
import walkthrough.step5.ecs.Store;

/** Step 5 as the book first teaches it: immutable records, {@code forEach} and {@code Optional}. */
class Step5Records extends Step5 {
  record Poison(int dose) {}

  record Stun(int turns) {}

  final Store<Position> positions = ecs.store(Position.class);
  final Store<Velocity> velocities = ecs.store(Velocity.class);
  final Store<Poison> poisons = ecs.store(Poison.class);
  final Store<Stun> stuns = ecs.store(Stun.class);

  Step5Records(Cast cast, Registry registry, IntFunction<HandleList> handleList) {
    super(cast, registry, handleList);
  }

  static Registry asObjects() {
    return new Registry()
        .component("position", Position.class)
        .component("velocity", Velocity.class)
        .component("poison", Poison.class)
        .component("stun", Stun.class);
  }

  @Override
  final GenerationalIndex spawnBody(int seat) {
    return ecs.spawn(
        new Position(Cast.x(seat), Cast.y(seat)), new Velocity(Cast.dx(seat), Cast.dy(seat)));
  }

  @Override
  final Object newPoison() {
    return new Poison(DOSE);
  }

  @Override
  final int x(Row row) {
    return row.get(Position.class).x();
  }

  @Override
  public void stun(int[] seats) {
    for (int seat : seats) {
      stuns.set(handles.get(seat), new Stun(TURNS));
    }
  }

  @Override
  public final void wake(int[] seats) {
    for (int seat : seats) {
      stuns.remove(handles.get(seat));
    }
  }

  @Override
  public void settle() {
    super.settle();
    settleMovement();
  }

  /** Unlike a scan by runs, {@code forEach} needs its matches listed. */
  void settleMovement() {
    moving.scan(Rows::count);
  }

  // tag::move[]
  @Override
  public void move() {
    moving.forEach(row -> {
      Position position = row.get(Position.class);
      row.set(position.plus(row.get(Velocity.class)));
    });
  }
  // end::move[]

  @Override
  public void stagger() {
    poisoned.forEach(row -> {
      Position position = row.get(Position.class);
      row.set(new Position(position.x() + row.get(Poison.class).dose(), position.y()));
    });
  }

  @Override
  public long lookUp() {
    long sum = 0;
    for (int i = 0; i < targetCount; i++) {
      sum += positions.get(targets.get(i)).orElseThrow().x();
    }
    return sum;
  }

  @Override
  long surveyBodies() {
    long[] sum = {0};
    moving.forEach(row -> {
      Position position = row.get(Position.class);
      Velocity velocity = row.get(Velocity.class);
      sum[0] += mix(position.x(), velocity.dx()) + mix(position.y(), velocity.dy());
      row.set(velocity);
    });
    poisoned.forEach(row -> sum[0] += mix(x(row), row.get(Poison.class).dose()));
    stunned.forEach(row -> {
      sum[0] += mix(x(row), row.get(Stun.class).turns());
      row.set(new Stun(TURNS));
    });
    return sum[0];
  }

  @Override
  public long inspect(int[] seats) {
    long sum = 0;
    for (int seat : seats) {
      sum += velocities.get(handles.get(seat)).orElseThrow().dx();
      sum += poisons.get(handles.get(seat)).map(Poison::dose).orElse(0);
      sum += stuns.get(handles.get(seat)).map(Stun::turns).orElse(0);
    }
    return sum;
  }
}
