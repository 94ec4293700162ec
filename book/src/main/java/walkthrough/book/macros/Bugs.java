package walkthrough.book.macros;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import walkthrough.book.BookError;
import walkthrough.book.Language;
import walkthrough.properties.Bug;
import walkthrough.properties.Counterexample;
import walkthrough.properties.Seeded;
import walkthrough.workshop.Choice;
import walkthrough.workshop.Design;
import walkthrough.workshop.judge.LadderTable;

/** The bug table and its counterexamples, found by running the properties now. */
final class Bugs {
  // The book sets composed objects beside the id map, which they improve on.
  private static final List<Design> COLUMNS = Design.LADDER.stream()
      .flatMap(it -> it == Design.IDS ? Stream.of(it, Design.COMPOSED) : Stream.of(it))
      .toList();

  private final LadderTable table = new LadderTable(Seeded.DEFAULT);

  /** The whole table, or as far as the column {@code step} and the row {@code bug}. */
  String ladder(Macro call) {
    call.allow("step", "bug");
    List<Design> designs = upTo(COLUMNS, call.option("step").map(id -> call.design("step")));
    StringBuilder text = new StringBuilder(
        "[.ladder,options=header,cols=\"5,%d*^3\"]\n|===\n|bug".formatted(designs.size()));
    for (Design design : designs) {
      text.append(" |").append(Design.STEPS.contains(design) ? "step " : "").append(design.id());
    }
    for (Bug bug : upTo(List.of(Bug.values()), call.option("bug").map(Bugs::named))) {
      text.append("\n|`").append(bug).append('`');
      for (Design design : designs) {
        text.append(" |").append(cell(bug, design));
      }
    }
    return text.append("\n|===").toString();
  }

  String counterexample(Macro call) {
    call.allow("step");
    Bug bug = named(call.target());
    Design design = call.design("step");
    Counterexample found = table
        .counterexample(bug, design)
        .orElseThrow(() -> new BookError("step " + design.id() + " has no " + bug + " bug"));
    String label = "The shrunk script for " + bug + " on " + Playground.nameOf(design);
    return String.join(
        "\n",
        Blocks.code(label, "script", Language.ARENA, found.script().toString().stripTrailing()),
        Playground.transcript("Expected", "right", found.expected()),
        Playground.transcript("What happened", "wrong", found.actual()),
        Blocks.siteOnly(
            "[.try]\n" + Blocks.link(href(found, design), "Open it in the playground")));
  }

  private static <T> List<T> upTo(List<T> all, Optional<T> last) {
    if (last.isPresent() && !all.contains(last.get())) {
      throw new BookError(last.get() + " is not in the bug table");
    }
    return all.subList(0, last.map(all::indexOf).orElse(all.size() - 1) + 1);
  }

  private static Bug named(String name) {
    return Choice.named(name, "bug", List.of(Bug.values()), Bug::toString);
  }

  private String cell(Bug bug, Design design) {
    String verdict = table.column(design).cell(bug);
    return switch (verdict) {
      case "" -> "";
      case "bug" ->
        "[.bug]##"
            + Blocks.link(href(table.counterexample(bug, design).orElseThrow(), design), verdict)
            + "##";
      default -> "[." + verdict + "]#" + verdict + "#";
    };
  }

  private static String href(Counterexample found, Design design) {
    return Playground.href(design, Design.ANYMAP, found.script().toString());
  }
}
