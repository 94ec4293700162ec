package roster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RosterTest {
  // tag::example[]
  @Example
  void whoeverHasLeftIsNotOnline() {
    Roster roster = new Roster();
    long ann = roster.join("ann");
    roster.join("bob");
    roster.leave(ann);

    assertThat(roster.online()).containsExactly("bob");
  }
  // end::example[]

  // tag::moves[]
  sealed interface Move {}

  record Join(String name) implements Move {}

  record Leave(int who) implements Move {}
  // end::moves[]

  // tag::generator[]
  @Provide
  Arbitrary<List<Move>> histories() {
    Arbitrary<Move> joins = Arbitraries.of("ann", "bob", "cat").map(Join::new);
    Arbitrary<Move> leaves = Arbitraries.integers().between(0, 9).map(Leave::new);
    return Arbitraries.oneOf(joins, leaves).list().ofMaxSize(12);
  }
  // end::generator[]

  // tag::property[]
  @Property(seed = "7")
  void onlineMeansConnected(@ForAll("histories") List<Move> history) {
    record Connection(long id, String name) {}
    Roster roster = new Roster();
    List<Connection> open = new ArrayList<>();

    for (Move move : history) {
      if (move instanceof Join join) {
        open.add(new Connection(roster.join(join.name()), join.name()));
      } else if (move instanceof Leave leave && !open.isEmpty()) {
        roster.leave(open.remove(leave.who() % open.size()).id());
      }
    }

    List<String> connected = open.stream().map(Connection::name).toList();
    assertThat(roster.online()).isEqualTo(Set.copyOf(connected));
  }
  // end::property[]
}
