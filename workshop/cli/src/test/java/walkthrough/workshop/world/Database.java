package walkthrough.workshop.world;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** A world in H2, in memory: a table of entities, and a table for each component. */
final class Database implements AutoCloseable {
  private final Connection connection = DriverManager.getConnection("jdbc:h2:mem:");

  Database() throws SQLException {
    execute("CREATE TABLE \"entity\" (\"name\" VARCHAR PRIMARY KEY, \"slot\" INT)");
    for (var component : RandomWorld.SCHEMA.entrySet()) {
      List<String> columns = new ArrayList<>();
      columns.add("\"entity\" VARCHAR PRIMARY KEY REFERENCES \"entity\" ON DELETE CASCADE");
      component.getValue().forEach((field, type) -> columns.add(Sql.quote(field) + " " + type));
      execute("CREATE TABLE " + Sql.quote(component.getKey()) + " (" + String.join(", ", columns)
          + ")");
    }
  }

  void replaceWith(RandomWorld world) throws SQLException {
    execute("DELETE FROM \"entity\"");
    int slot = 0;
    for (var entity : world.entities().entrySet()) {
      insert("entity", Map.of("name", entity.getKey(), "slot", slot++));
      for (var component : entity.getValue().entrySet()) {
        Map<String, Object> row = new LinkedHashMap<>(component.getValue());
        row.put("entity", entity.getKey());
        insert(component.getKey(), row);
      }
    }
  }

  List<List<String>> rows(String sql) throws SQLException {
    List<List<String>> rows = new ArrayList<>();
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(sql)) {
      while (result.next()) {
        List<String> row = new ArrayList<>();
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
          row.add(Objects.toString(result.getObject(column), "NULL"));
        }
        rows.add(row);
      }
    }
    return rows;
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }

  private void insert(String table, Map<String, Object> row) throws SQLException {
    String columns = row.keySet().stream().map(Sql::quote).collect(Collectors.joining(", "));
    String marks = String.join(", ", Collections.nCopies(row.size(), "?"));
    execute(
        "INSERT INTO " + Sql.quote(table) + " (" + columns + ") VALUES (" + marks + ")",
        row.values().toArray());
  }

  private void execute(String sql, Object... values) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      for (int i = 0; i < values.length; i++) {
        statement.setObject(i + 1, values[i]);
      }
      statement.execute();
    }
  }
}
