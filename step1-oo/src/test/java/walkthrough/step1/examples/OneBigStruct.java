package walkthrough.step1.examples;

import java.util.ArrayList;
import java.util.List;

/**
 * A whole game in the manner of an old console: one struct, one fixed array, and plain functions.
 * It needs nothing else, so {@code java OneBigStruct.java} runs it.
 */
final class OneBigStruct {
  // tag::state[]
  enum Kind {
    EMPTY,
    HERO,
    GHOST,
    COIN
  }

  static final class Thing {
    Kind kind = Kind.EMPTY;
    int x;
    int target; // an index into things
  }

  final Thing[] things = {new Thing(), new Thing(), new Thing(), new Thing()};
  int score;
  // end::state[]

  // tag::spawn[]
  static int spawn(OneBigStruct game, Kind kind, int x) {
    for (int slot = 0; slot < game.things.length; slot++) {
      Thing thing = game.things[slot];
      if (thing.kind == Kind.EMPTY) {
        thing.kind = kind;
        thing.x = x;
        return slot;
      }
    }
    return -1; // no room
  }
  // end::spawn[]

  // tag::frame[]
  static void frame(OneBigStruct game) {
    walk(game);
    collectCoins(game);
  }

  static void walk(OneBigStruct game) {
    for (Thing thing : game.things) {
      Thing target = game.things[thing.target];
      if (thing.kind == Kind.HERO && target.kind != Kind.EMPTY) {
        thing.x += Integer.signum(target.x - thing.x);
      }
    }
  }
  // end::frame[]

  // tag::coins[]
  static void collectCoins(OneBigStruct game) {
    for (Thing thing : game.things) {
      Thing target = game.things[thing.target];
      if (thing.kind == Kind.HERO && target.kind == Kind.COIN && target.x == thing.x) {
        target.kind = Kind.EMPTY;
        game.score++;
      }
    }
  }
  // end::coins[]

  // tag::copy[]
  static void copy(OneBigStruct from, OneBigStruct to) {
    to.score = from.score;
    for (int slot = 0; slot < from.things.length; slot++) {
      to.things[slot].kind = from.things[slot].kind;
      to.things[slot].x = from.things[slot].x;
      to.things[slot].target = from.things[slot].target;
    }
  }
  // end::copy[]

  static String draw(OneBigStruct game) {
    char[] screen = "............".toCharArray();
    for (Thing thing : game.things) {
      if (thing.kind != Kind.EMPTY) {
        screen[thing.x] = thing.kind.name().charAt(0);
      }
    }
    return new String(screen) + " score " + game.score;
  }

  /** The hero walks to a coin. After three frames a ghost appears. */
  static List<String> play() {
    OneBigStruct game = new OneBigStruct();
    List<String> frames = new ArrayList<>();
    // tag::loop[]
    int coin = spawn(game, Kind.COIN, 2);
    int hero = spawn(game, Kind.HERO, 0);
    game.things[hero].target = coin;
    for (int frame = 0; frame < 7; frame++) {
      if (frame == 3) {
        spawn(game, Kind.GHOST, 9);
      }
      frames.add(draw(game));
      frame(game);
    }
    // end::loop[]
    return frames;
  }

  public static void main(String[] arguments) {
    play().forEach(System.out::println);
  }
}
