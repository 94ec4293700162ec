package walkthrough.step5.ecs;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Objects;

/** A few components and a resource that belong to no game. */
final class Fixtures {
  /** It is kept as an object, because of its constructor. The others are kept as columns. */
  record Name(String text) {
    Name {
      Objects.requireNonNull(text);
    }
  }

  record Poisoned(int ticks) {}

  record Frozen() {}

  record Point(int x, int y) {}

  record Clock(int ticks) {}

  static final class Blank {}

  private Fixtures() {}

  /** Throws a checked exception without declaring it, as Kotlin can. */
  static void throwChecked() {
    throw RecordLayout.<RuntimeException>rethrow(new IOException("disk full"));
  }

  static Registry registry() {
    return new Registry()
        .component("name", Name.class)
        .component("poisoned", Poisoned.class)
        .component("frozen", Frozen.class)
        .component("point", Point.class)
        .resource("clock", Clock.class, new Clock(0));
  }

  /** Loads an empty class afresh, as a new launch would. */
  static Class<?> freshClass() throws Exception {
    try (InputStream in = Blank.class.getResourceAsStream("Fixtures$Blank.class")) {
      return MethodHandles.lookup().defineHiddenClass(in.readAllBytes(), true).lookupClass();
    }
  }
}
