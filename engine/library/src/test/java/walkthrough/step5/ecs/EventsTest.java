package walkthrough.step5.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import walkthrough.step5.ecs.Fixtures.Clock;
import walkthrough.step5.ecs.Fixtures.Frozen;
import walkthrough.step5.ecs.Fixtures.Name;
import walkthrough.step5.ecs.Fixtures.Poisoned;

class EventsTest {
  private record Score(int points) {}

  private record Hit(int points) {}

  private record Left(GenerationalIndex who, Name name) {}

  private record Sickened(GenerationalIndex who, Poisoned poisoned) {}

  @Test
  void anEventIsReadOnceInTheNextTickWhicheverSystemComesFirst() {
    GameSystem shoot = world -> world.send(new Hit(10));
    for (Registry registry : List.of(
        scoring().system("shoot", shoot), scoring().systemBefore("score", "shoot", shoot))) {
      Ecs ecs = new Ecs(registry);
      for (int points : List.of(0, 10, 20)) {
        ecs.tick();
        assertThat(ecs.resource(Score.class)).isEqualTo(new Score(points));
        assertThat(ecs.events(Hit.class)).containsExactly(new Hit(10));
      }
    }
  }

  @Test
  void anUnregisteredEventIsRefused() {
    Ecs ecs = new Ecs(scoring());

    assertThatThrownBy(() -> ecs.send(new Clock(1)))
        .hasMessageContaining("registry.event(\"clock\", Clock.class)");
    assertThatThrownBy(() -> ecs.events(Clock.class)).hasMessageContaining("registry.event");
    assertThatThrownBy(() -> new Persistence(ecs).restoreEvents(List.of(new Clock(1))))
        .hasMessageContaining("registry.event");
  }

  @Test
  void aNoticeCarriesTheComponentThatHasGone() {
    Ecs ecs =
        new Ecs(Fixtures.registry().event("left", Left.class).onRemoved(Name.class, Left::new));
    GenerationalIndex ann = ecs.spawn(new Name("ann"));

    ecs.despawn(ann);

    assertThat(ecs.events(Left.class)).containsExactly(new Left(ann, new Name("ann")));
  }

  @Test
  void addingGivesNoticeAndReplacingDoesNot() {
    Ecs ecs = new Ecs(new Registry()
        .onAdded(Poisoned.class, Sickened::new)
        .onAdded(Poisoned.class, (entity, poisoned) -> new Hit(poisoned.ticks()))
        .event("sickened", Sickened.class)
        .event("hit", Hit.class)
        .component("poisoned", Poisoned.class));
    GenerationalIndex ann = ecs.spawn();

    ecs.set(ann, new Poisoned(3));
    ecs.set(ann, new Poisoned(4));

    assertThat(ecs.events(Sickened.class)).containsExactly(new Sickened(ann, new Poisoned(3)));
    assertThat(ecs.events(Hit.class)).containsExactly(new Hit(3));
  }

  @Test
  void aNoticeThatThrowsLeavesTheEntityWholeAndDiscardsTheLaterCommands() {
    Ecs ecs = new Ecs(Fixtures.registry().onRemoved(Frozen.class, (entity, it) -> new Hit(1)));
    GenerationalIndex ann = ecs.spawn(new Name("ann"), new Frozen());

    assertThatThrownBy(() -> ecs.query().forEach(row -> {
          ecs.commands().despawn(ann);
          ecs.commands().spawn();
        }))
        .hasMessageContaining("not a registered event");

    ecs.query().forEach(row -> {});
    assertThat(ecs.query().entities()).containsExactly(ann);
    assertThat(ecs.get(ann, Name.class)).isPresent();
  }

  @Test
  void aChangeWhoseLastNoticeThrowsIsUndoneWithAllItsNotices() {
    BiFunction<GenerationalIndex, Name, Record> fussy =
        (entity, name) -> new Hit(1 / name.text().length());
    Registry registry =
        Fixtures.registry().children("child_of").event("hit", Hit.class).event("left", Left.class);
    Ecs arrivals =
        new Ecs(registry.copy().onAdded(Name.class, Left::new).onAdded(Name.class, fussy));
    Ecs ecs = new Ecs(registry.onRemoved(Name.class, Left::new).onRemoved(Name.class, fussy));
    GenerationalIndex ship = ecs.spawn(new Name("ship"));
    GenerationalIndex last = ecs.spawn(new Name(""), new ChildOf(ship));
    GenerationalIndex ann = arrivals.spawn();
    Ecs before = ecs.snapshot();

    for (Runnable change : List.<Runnable>of(
        () -> ecs.despawn(ship),
        ecs::clear,
        () -> ecs.remove(last, Name.class),
        () -> ecs.set(last, new ChildOf(ann)),
        () -> arrivals.set(ann, new Name("")),
        () -> arrivals.spawn(new Name("")))) {
      assertThatThrownBy(change::run).isInstanceOf(ArithmeticException.class);
    }

    assertThat(ecs.differencesFrom(before)).isEmpty();
    assertThat(arrivals.query().without(Name.class).entities())
        .isEqualTo(arrivals.query().entities())
        .containsExactly(ann);
    assertThat(arrivals.events(Left.class)).isEmpty();
  }

  @Test
  void aNoticeCannotChangeTheWorldUnderTheDespawnThatMadeIt() {
    Ecs[] world = new Ecs[1];
    world[0] = new Ecs(Fixtures.registry()
        .event("hit", Hit.class)
        .onRemoved(Name.class, (entity, name) -> new Hit(world[0].spawn().index())));
    GenerationalIndex ann = world[0].spawn(new Name("ann"));

    assertThatThrownBy(() -> world[0].despawn(ann)).hasMessageContaining("spawn in a notice");

    GenerationalIndex bob = world[0].spawn();
    assertThat(world[0].query().entities()).containsExactly(ann, bob);
  }

  /** In each tick, one of the three systems may throw, before or after it reads. */
  @Property(tries = 100)
  void eachSystemReadsEachEventOnceWhicheverThrows(
      @ForAll List<@IntRange(max = 8) Integer> failures) {
    List<List<Hit>> heard = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    List<Hit> sent = new ArrayList<>();
    IntPredicate isDue =
        moment -> sent.size() <= failures.size() && failures.get(sent.size() - 1) == moment;
    Registry registry = new Registry().event("hit", Hit.class);
    IntStream.range(0, 3)
        .forEach(nth -> registry.system("s" + nth, world -> {
          assertThat(isDue.test(2 * nth)).isFalse();
          heard.get(nth).addAll(world.events(Hit.class));
          assertThat(isDue.test(2 * nth + 1)).isFalse();
        }));
    Ecs ecs = new Ecs(registry);

    while (sent.size() <= failures.size()) {
      sent.add(new Hit(sent.size()));
      ecs.send(sent.get(sent.size() - 1));
      Throwable unused = catchThrowable(ecs::tick);
      ecs = ecs.snapshot();
    }

    assertThat(heard).containsOnly(sent);
  }

  @Test
  void eventsThatOnlySomeSystemsHaveReadCannotBeSaved() {
    Ecs ecs = new Ecs(scoring().system("trip", world -> Fixtures.throwChecked()));
    ecs.send(new Hit(1));
    assertThatThrownBy(ecs::tick).hasMessageContaining("disk full");

    assertThatThrownBy(() -> new Persistence(ecs).requireResumable("save"))
        .hasMessageContaining("the last tick failed");
  }

  private static Registry scoring() {
    return new Registry()
        .event("hit", Hit.class)
        .resource("score", Score.class, new Score(0))
        .system("score", ecs -> {
          for (Hit hit : ecs.events(Hit.class)) {
            ecs.setResource(new Score(ecs.resource(Score.class).points() + hit.points()));
          }
        });
  }
}
