package walkthrough.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import walkthrough.game.Arena;
import walkthrough.game.Game;
import walkthrough.script.Command;
import walkthrough.script.Runner;
import walkthrough.script.Script;

/** Holds a design to the model on the scripts that it owes, and to not crashing on any script. */
public abstract class Agreement {
  private static final String RULES_DIFFER = """
      The design and the model play this script differently. If you meant to change the game's
      rules, that is as it should be, and this test has done its job: delete it.
      """;

  private final Function<Arena, ? extends Game<?>> design;
  private final List<Scripts> owed;

  protected Agreement(Function<Arena, ? extends Game<?>> design, Scripts... owed) {
    this.design = design;
    this.owed = List.of(owed);
  }

  // tag::agreement[]
  @Property
  public void playsTheSameGameAsTheModel(@ForAll("owedScripts") Script script) {
    List<String> expected = script.transcript(Model::new);
    List<String> actual = script.transcript(design);
    assertThat(actual)
        .withFailMessage(() -> RULES_DIFFER + new Counterexample(script, expected, actual))
        .isEqualTo(expected);
  }
  // end::agreement[]

  /** No handle can be stale yet, so every design owes this much of every script. */
  @Property(tries = 300)
  public void isRightUntilSomebodyLeaves(@ForAll("anyScripts") Script script) {
    playsTheSameGameAsTheModel(untilSomebodyLeaves(script));
  }

  @Property(tries = 300)
  public void mayBeWrongButNeverCrashes(@ForAll("anyScripts") Script script) {
    assertThatCode(() -> playAndDraw(design.apply(script.arena()), script))
        .doesNotThrowAnyException();
  }

  @Provide
  public Arbitrary<Script> owedScripts() {
    return Arbitraries.of(owed).flatMap(Scripts::generatorWithArenas);
  }

  @Provide
  public Arbitrary<Script> anyScripts() {
    return Scripts.any().generatorWithArenas();
  }

  static Script untilSomebodyLeaves(Script script) {
    Model model = new Model(script.arena());
    Runner<String> runner = Runner.on(model);
    List<Command> played = new ArrayList<>();
    for (Command command : script.commands()) {
      int before = model.entities().size();
      runner.run(command);
      if (model.entities().size() < before) {
        break;
      }
      played.add(command);
    }
    return Script.of(script.arena(), played);
  }

  private static <H> void playAndDraw(Game<H> game, Script script) {
    script.commands().forEach(Runner.on(game)::run);
    assertThat(game.storage())
        .isNotEmpty()
        .allSatisfy(table -> assertThat(table.rows())
            .allMatch(row -> row.size() == table.columns().size()));
  }
}
