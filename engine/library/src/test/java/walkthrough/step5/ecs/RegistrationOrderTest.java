package walkthrough.step5.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** A class's hash code belongs to one loading of it, so a map keyed by class has no fixed order. */
class RegistrationOrderTest {

  // tag::order[]
  @Test
  void aHashMapKeyedByClassChangesItsOrderWhenTheClassesAreLoadedAgain() throws Exception {
    List<String> first = List.copyOf(namesByClass(new HashMap<>()).values());
    List<String> second = List.copyOf(namesByClass(new HashMap<>()).values());

    assertThat(second).hasSameElementsAs(first).isNotEqualTo(first);
  }
  // end::order[]

  @Test
  void aWorldKeepsTheOrderOfRegistration() throws Exception {
    Map<Class<?>, String> names = namesByClass(new LinkedHashMap<>());
    Registry registry = new Registry();
    names.forEach((type, name) -> register(registry, name, type));

    assertThat(new Ecs(registry).componentTypes().keySet())
        .containsExactlyElementsOf(names.values());
  }

  /**
   * Loads twenty classes afresh, as a new launch would, and puts them in the same order each time.
   */
  private static Map<Class<?>, String> namesByClass(Map<Class<?>, String> map) throws Exception {
    for (int i = 0; i < 20; i++) {
      map.put(Fixtures.freshClass(), "component " + i);
    }
    return map;
  }

  private static <T> void register(Registry registry, String name, Class<T> type) {
    registry.mutableComponent(name, type, UnaryOperator.identity());
  }
}
