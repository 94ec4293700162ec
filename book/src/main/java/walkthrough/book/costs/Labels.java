package walkthrough.book.costs;

import java.util.List;
import java.util.Map;
import walkthrough.book.figures.Colour;

/** What the book calls each contestant, in the order shown. */
final class Labels {
  /** A contestant may end in a size, as in {@code 2/1000}. */
  record Label(String contestant, String text, Colour colour) {
    Label(String contestant, String text) {
      this(contestant, text, Colour.AMBER);
    }
  }

  static final List<Label> DESIGNS = List.of(
      new Label("1", "1, objects"),
      new Label("ids", "1, id map"),
      new Label("2", "2, enum"),
      new Label("3", "3, columns"),
      new Label("4", "4, generations"),
      new Label("5", "5, AnyMap"),
      new Label("engine", "5, engine"));

  static final List<Label> STORY = List.of(
      new Label("1", "objects, step 1"),
      new Label("ids", "the id map"),
      new Label("composed", "composed objects"),
      new Label("3", "columns, step 3", Colour.BLUE),
      new Label("4", "the ECS, step 4", Colour.BLUE),
      new Label("5", "the ECS, step 5", Colour.BLUE));

  static final List<Label> TUNED = List.of(
      new Label("bits", "step 5, with bits", Colour.BLUE),
      new Label("once", "and asking once", Colour.BLUE),
      new Label("packed", "and packed", Colour.BLUE),
      new Label("engine", "the engine", Colour.BLUE),
      new Label("tuned", "composed objects, by hand"));

  static final List<Label> STORAGES = List.of(
      new Label("5", "step 5"),
      new Label("sparse", "sparse sets"),
      new Label("archetype", "archetypes"));

  static final List<Map.Entry<String, String>> STORAGE_WORKLOADS = List.of(
      Map.entry("iterate", "move everyone"),
      Map.entry("sparse", "find the poisoned"),
      Map.entry("overlap", "find the wet and cold"),
      Map.entry("lookup", "read by handle"),
      Map.entry("add_remove", "add and remove"),
      Map.entry("memory", "memory"));

  static final List<Label> LAYOUTS = List.of(
      new Label("plain_objects", "plain objects"),
      new Label("object_columns", "columns of objects"),
      new Label("int_columns", "columns of ints", Colour.BLUE));

  static final List<Label> HANDLES = List.of(
      new Label("index", "index, unchecked"),
      new Label("packed", "generation in a long", Colour.BLUE),
      new Label("id_map", "id map", Colour.BLUE),
      new Label("generational", "step 4's array", Colour.BLUE));

  static final List<Label> SHUFFLED = List.of(
      new Label("shuffled/256", "16 KiB"),
      new Label("shuffled/4096", "256 KiB"),
      new Label("shuffled/65536", "4 MiB"),
      new Label("shuffled/2097152", "128 MiB"));

  static final List<Label> IN_ORDER =
      List.of(new Label("in_order/2097152", "128 MiB", Colour.BLUE));

  static final List<Label> STYLES = List.of(
      new Label("objects_foreach", "forEach on objects"),
      new Label("objects", "update on objects"),
      new Label("columns_foreach", "forEach on columns", Colour.BLUE),
      new Label("columns", "update on columns", Colour.BLUE),
      new Label("bare", "a loop over arrays", Colour.MUTED));

  static final List<Label> RACERS = List.of(
      new Label("columns", "the engine"),
      new Label("artemis", "Artemis"),
      new Label("artemis_pooled", "Artemis, pooled"),
      new Label("fleks", "Fleks"),
      new Label("dominion", "Dominion"),
      new Label("ashley", "Ashley"),
      new Label("bare", "bare arrays"));

  static final List<Map.Entry<String, String>> LOOPS = List.of(
      Map.entry("lookup", "chase"),
      Map.entry("update", "move"),
      Map.entry("update_gaps", "move, with gaps"),
      Map.entry("update_churned", "move, after churn"),
      Map.entry("update_branching", "bounce"),
      Map.entry("churn", "age"),
      Map.entry("update_sparse", "wound, with 1% poisoned"));

  private Labels() {}

  /** One step, in a small world and in a large one. */
  static List<Label> growth(String step, Colour colour) {
    return List.of(
        new Label(step + "/1000", "among 1,000", colour), new Label(step, "among 100,000", colour));
  }
}
