package app;

import static model.Known.count;

import java.util.*;
import shapes.*;
import unused.*;

public class Main {
    public static void main(String[] arguments) {
        Stack sizes = new Stack(new Scanner(System.in).nextInt());
        System.out.println(count(new Größe(sizes.top).rows));
    }
}
