package roster;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Who is connected to the server. */
// tag::roster[]
final class Roster {
  private final Map<Long, String> names = new HashMap<>();
  private final Set<String> online = new HashSet<>();
  private long nextId = 1;

  long join(String name) {
    names.put(nextId, name);
    online.add(name);
    return nextId++;
  }

  void leave(long id) {
    online.remove(names.remove(id));
  }

  Set<String> online() {
    return Set.copyOf(online);
  }
}
// end::roster[]
