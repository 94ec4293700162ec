package walkthrough.workshop.world;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import walkthrough.cli.Run;

class QueryCommandTest {
  @Test
  void printsTheRowsAndTheSql() {
    Run run = Run.of(
        "query",
        "worlds/famine.json",
        "--with",
        "health",
        "--optional",
        "hunger",
        "--without",
        "player");

    assertThat(run.out()).isEqualTo("""
        entity    health.points  hunger.food
        ravenous  10             8
        nell      10             NULL
        (2 rows)

        SELECT "entity"."name",
               "health"."points",
               "hunger"."food"
        FROM "entity"
        JOIN "health" ON "health"."entity" = "entity"."name"
        LEFT JOIN "hunger" ON "hunger"."entity" = "entity"."name"
        WHERE NOT EXISTS (
          SELECT 1 FROM "player" WHERE "player"."entity" = "entity"."name")
        ORDER BY "entity"."slot";
        """);
  }

  @Test
  void anOptionalComponentThatMayBeAllNullsGetsAColumnOfItsOwn() {
    Run run = Run.of(
        "query",
        "worlds/famine.json",
        "--with",
        "health,health",
        "--optional",
        "aggression,pacing");

    assertThat(run.out().lines())
        .startsWith(
            "entity    health.points  aggression  aggression.target  pacing",
            "ann       20             false       NULL               false",
            "ravenous  10             true        NULL               false",
            "nell      10             false       NULL               true");
  }

  @Test
  void aSaveGoesByItsScriptsNamesEvenForTheDead() {
    Run run = Run.of(
        "query", "workshop/cli/src/test/resources/saves/version-1.json", "--with", "aggression");

    assertThat(run.out().lines()).startsWith("entity  aggression.target", "grue    ann", "(1 row)");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      helth             | unknown component 'helth'; did you mean 'health'?
      x"; DROP TABLE y  | unknown component 'x"; DROP TABLE y'; use one of: identity,
      player            | 'player' can be in only one of
      """)
  void aComponentThatCannotBeAskedForIsRefused(String component, String cause) {
    Run.of("query", "worlds/famine.json", "--with", component, "--without", "player")
        .assertRefused()
        .startsWith(cause);
  }

  @Test
  void aQuoteInAnIdentifierCannotEndIt() {
    assertThat(Sql.quote("a\"b")).isEqualTo("\"a\"\"b\"");
  }
}
