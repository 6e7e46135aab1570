// Only depths are kept.
void main() {
}
