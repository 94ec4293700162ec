package walkthrough.step5.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AnyMapTest {
  record Gravity(int pull) {}

  record Score(int points) {}

  @Test
  void eachValueComesBackAsItsOwnType() {
    AnyMap map = new AnyMap();
    map.put(new Gravity(10));
    map.put(new Score(0));
    map.put(new Score(250));

    assertThat(map.get(Gravity.class).pull()).isEqualTo(10);
    assertThat(map.get(Score.class).points()).isEqualTo(250);
  }

  @Test
  void aMissingTypeIsNamed() {
    assertThatThrownBy(() -> new AnyMap().get(Score.class)).hasMessageContaining("no Score");
  }

  @Test
  void inAMapKeyedByClassEachArrayReplacesTheOneBefore() {
    GenerationalIndexAllocator allocator = new GenerationalIndexAllocator();
    // tag::erasure[]
    var health = new GenerationalIndexArray<Health>(allocator);
    var hunger = new GenerationalIndexArray<Hunger>(allocator);

    Map<Class<?>, Object> byClass = new HashMap<>();
    byClass.put(health.getClass(), health);
    byClass.put(hunger.getClass(), hunger);

    assertThat(byClass.values()).containsExactly(hunger);
    // end::erasure[]
  }
}
