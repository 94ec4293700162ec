package walkthrough.beyond.sparse;

import java.util.ArrayList;
import java.util.List;
import walkthrough.beyond.shared.*;
import walkthrough.game.Table;

/** Lays the storage out as tables, for drawing. The game itself never uses this. */
final class Inspector {
  private Inspector() {}

  static List<Table> tables(GameState state, SparseStores stores) {
    List<Table> tables = new ArrayList<>();
    tables.add(Column.bySlot(
        state,
        "each slot's row in each store",
        (column, entity) -> Table.cell(stores.sparseSet(column.type()).placeOf(entity))));
    Column.ALL.stream()
        .map(column -> packed(state, stores, column))
        .filter(table -> !table.rows().isEmpty())
        .forEach(tables::add);
    tables.add(Table.of("free list", "index", state.allocator.free()));
    return tables;
  }

  private static Table packed(GameState state, SparseStores stores, Column<?> column) {
    List<List<String>> rows = new ArrayList<>();
    for (GenerationalIndex owner : stores.sparseSet(column.type()).owners()) {
      rows.add(List.of(String.valueOf(rows.size()), owner.toString(), column.cell(state, owner)));
    }
    return new Table(column.name(), List.of("row", "owner", "value"), rows);
  }
}
