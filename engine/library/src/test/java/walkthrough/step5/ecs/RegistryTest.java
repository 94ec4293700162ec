package walkthrough.step5.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import walkthrough.step5.ecs.Fixtures.Clock;
import walkthrough.step5.ecs.Fixtures.Name;

class RegistryTest {
  record Torch() {}

  record Box<T>(T content) {}

  static class Weapon {}

  static final class Sword extends Weapon {}

  record Advance(int times, int plus) implements GameSystem {
    @Override
    public void run(Ecs ecs) {
      ecs.setResource(new Clock(ecs.resource(Clock.class).ticks() * times + plus));
    }
  }

  private final Registry registry = Fixtures.registry();

  @Test
  void anUnregisteredTypeIsAnErrorThatSaysHowToRegisterIt() {
    Ecs ecs = new Ecs(registry);

    assertThatThrownBy(() -> ecs.spawn(new Name("ann"), new Torch()))
        .hasMessageContaining("Torch is not a registered component")
        .hasMessageContaining("registry.component(\"torch\", Torch.class)");
    assertThat(ecs.query().entities()).isEmpty();
  }

  @Test
  void soIsAnUnregisteredResourceOrMutableComponent() {
    Ecs ecs = new Ecs(registry);

    assertThatThrownBy(() -> ecs.resource(Torch.class))
        .hasMessageContaining("registry.resource(\"torch\", Torch.class, initialValue)");
    assertThatThrownBy(() -> ecs.setResource(new Torch()))
        .hasMessageContaining("not a registered resource");
    assertThatThrownBy(() -> ecs.store(Weapon.class))
        .hasMessageContaining("registry.mutableComponent(\"weapon\", Weapon.class, copier)");
  }

  @Test
  void whatCannotBeRegisteredGetsOtherAdvice() {
    Ecs ecs = new Ecs(registry);

    assertThatThrownBy(() -> ecs.spawn(List.of(new Name("ann"))))
        .hasMessageContaining("ecs.spawn(list.toArray())");
    assertThatThrownBy(() -> ecs.spawn(Name.class)).hasMessageContaining("not its class");
    assertThatThrownBy(() -> ecs.store(Runnable.class)).hasMessageContaining("exact class");
    for (Object value : List.of("ann", new Box<>(1), ecs.spawn(), new Object() {})) {
      assertThatThrownBy(() -> ecs.spawn(value)).hasMessageContaining("wrap it in a record");
    }
    assertThatThrownBy(() -> ecs.spawn(new ChildOf(ecs.spawn())))
        .hasMessageContaining("registry.children(");
    assertThatThrownBy(() -> ecs.resource(Weapon.class))
        .hasMessageContaining("mutableResource(\"weapon\", Weapon.class, initialValue, copier)");
  }

  @ParameterizedTest
  @ValueSource(classes = {Runnable.class, Number.class, int.class, int[].class})
  void aComponentTypeMustBeAConcreteClass(Class<?> type) {
    assertThatThrownBy(() -> registerShared("bad", type))
        .hasMessageContaining("must be a concrete class");
  }

  @Test
  void aGenericTypeIsRefused() {
    assertThatThrownBy(() -> registerShared("box", Box.class)).hasMessageContaining("erasure");
  }

  @Test
  void aSubclassInstanceIsRefusedRatherThanFiledOutOfSight() {
    Ecs ecs = new Ecs(registry.mutableComponent("weapon", Weapon.class, weapon -> new Weapon()));
    GenerationalIndex ann = ecs.spawn();

    assertThatThrownBy(() -> ecs.set(ann, new Sword())).hasMessageContaining("Sword is a subclass");
    assertThatThrownBy(() -> ecs.store(Weapon.class).set(ann, new Sword()))
        .hasMessageContaining("Sword is a subclass");
  }

  @Test
  void aNameHasOneTypeAndATypeOneName() {
    assertThatThrownBy(() -> registry.component("name", Torch.class))
        .hasMessageContaining("the name 'name' belongs to");
    assertThatThrownBy(() -> registry.component("label", Name.class))
        .hasMessageContaining("already registered");
  }

  @Test
  void threeHundredTypesEachKeepTheirOwnData() throws Exception {

    List<Object> components = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      Class<?> type = Fixtures.freshClass();
      registerShared("type" + i, type);
      components.add(type.getDeclaredConstructor().newInstance());
    }
    Ecs ecs = new Ecs(registry);

    GenerationalIndex ann = ecs.spawn(components.toArray());

    assertThat(components)
        .allSatisfy(
            component -> assertThat(ecs.get(ann, component.getClass())).get().isSameAs(component));
  }

  @Test
  void oneSystemClassRunsTwiceWithDifferentSettingsInTheOrderGiven() {
    registry.system("double", new Advance(2, 0));
    registry.systemBefore("double", "add three", new Advance(1, 3));
    Ecs ecs = new Ecs(registry);

    ecs.tick();

    assertThat(ecs.resource(Clock.class)).isEqualTo(new Clock(6));
  }

  @Test
  void systemNamesAreChecked() {
    registry.system("advance", new Advance(1, 1));

    assertThatThrownBy(() -> registry.system("advance", new Advance(1, 2)))
        .hasMessageContaining("already registered");
    assertThatThrownBy(() -> registry.systemBefore("nope", "early", new Advance(1, 2)))
        .hasMessageContainingAll("'nope'", "[advance]");
    assertThatThrownBy(() -> new Ecs(registry).configure("advance", ecs -> {}))
        .hasMessageContaining("is a " + Advance.class.getName());
  }

  @Test
  void twoWorldsFromOneRegistryDoNotTouchEachOther() {
    registry.system("advance", new Advance(1, 1));
    Ecs first = new Ecs(registry);
    Ecs second = new Ecs(registry);

    first.spawn(new Name("ann"));
    first.configure("advance", new Advance(1, 100));
    registry.component("torch", Torch.class);
    first.tick();
    second.tick();

    assertThat(first.resource(Clock.class)).isEqualTo(new Clock(100));
    assertThat(second.resource(Clock.class)).isEqualTo(new Clock(1));
    assertThat(second.query().entities()).isEmpty();
    assertThat(second.componentTypes()).doesNotContainKey("torch");
  }

  private <T> void registerShared(String name, Class<T> type) {
    registry.mutableComponent(name, type, UnaryOperator.identity());
  }
}
