// An opening is drawn only for its depth and its outline.

void main() {}
