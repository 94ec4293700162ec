package walkthrough.step1.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import walkthrough.step1.examples.OneBigStruct.Kind;

class OneBigStructTest {
  @Test
  void theHeroWalksToTheGhostThatTookTheCoinsSlot() {
    assertThat(OneBigStruct.play())
        .containsExactly(
            "H.C......... score 0",
            ".HC......... score 0",
            "..H......... score 1",
            "..H......G.. score 1",
            "...H.....G.. score 1",
            "....H....G.. score 1",
            ".....H...G.. score 1");
  }

  @Test
  void aCopyPlaysOnFromWhereItWasTaken() {
    OneBigStruct game = new OneBigStruct();
    int coin = OneBigStruct.spawn(game, Kind.COIN, 1);
    game.things[OneBigStruct.spawn(game, Kind.HERO, 0)].target = coin;
    OneBigStruct saved = new OneBigStruct();
    OneBigStruct.copy(game, saved);
    OneBigStruct.frame(game);

    OneBigStruct.copy(saved, game);
    assertThat(OneBigStruct.draw(game)).isEqualTo("HC.......... score 0");
    OneBigStruct.frame(game);
    assertThat(OneBigStruct.draw(game)).isEqualTo(".H.......... score 1");
  }

  @Test
  void theFifthThingDoesNotFit() {
    OneBigStruct game = new OneBigStruct();

    assertThat(IntStream.range(0, 5).map(x -> OneBigStruct.spawn(game, Kind.COIN, x)))
        .containsExactly(0, 1, 2, 3, -1);
  }
}
