package walkthrough.workshop.world;

import java.util.ArrayList;
import java.util.List;

/**
 * A selection as SQL. The schema has a table {@code entity(name, slot)}, and a table for each
 * component, with a column {@code entity} that holds the name and a column for each field.
 */
public final class Sql {
  private Sql() {}

  public static List<String> of(Selection selection) {
    List<String> lines = new ArrayList<>(List.of("SELECT " + column("entity", "name")));
    for (Selection.Column column : selection.columns) {
      lines.set(lines.size() - 1, lines.get(lines.size() - 1) + ",");
      lines.add("       " + expression(column));
    }
    lines.add("FROM " + quote("entity"));
    for (String table : selection.with) {
      lines.add("JOIN " + quote(table) + " ON " + sameEntity(table));
    }
    for (String table : selection.optional) {
      lines.add("LEFT JOIN " + quote(table) + " ON " + sameEntity(table));
    }
    String keyword = "WHERE";
    for (String table : selection.without) {
      lines.add(keyword + " NOT EXISTS (");
      lines.add("  SELECT 1 FROM " + quote(table) + " WHERE " + sameEntity(table) + ")");
      keyword = "AND";
    }
    lines.add("ORDER BY " + column("entity", "slot") + ";");
    return lines;
  }

  /** An identifier that stays one, whatever it holds and even if it is a keyword. */
  static String quote(String identifier) {
    return '"' + identifier.replace("\"", "\"\"") + '"';
  }

  private static String expression(Selection.Column column) {
    String table = column.component();
    return column
        .field()
        .map(field -> column(table, field))
        .orElseGet(() -> column(table, "entity") + " IS NOT NULL AS " + quote(table));
  }

  private static String sameEntity(String table) {
    return column(table, "entity") + " = " + column("entity", "name");
  }

  private static String column(String table, String name) {
    return quote(table) + "." + quote(name);
  }
}
