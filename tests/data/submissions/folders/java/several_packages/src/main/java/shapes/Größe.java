package shapes;

public class Größe {
    public final int rows;

    public Größe(int rows) {
        this.rows = rows;
    }
}
