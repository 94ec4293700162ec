package roster.fixed;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Who is connected to the server. */
final class Roster {
  private final Map<Long, String> names = new HashMap<>();
  private long nextId = 1;

  long join(String name) {
    names.put(nextId, name);
    return nextId++;
  }

  // tag::fix[]
  void leave(long id) {
    names.remove(id);
  }

  Set<String> online() {
    return Set.copyOf(names.values());
  }
  // end::fix[]
}
