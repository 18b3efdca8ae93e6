struct Point {
    float x, y;
    double weight;
};

extern int calls;
Point doubled(Point point);
