package unused;

public class Draft { not finished
