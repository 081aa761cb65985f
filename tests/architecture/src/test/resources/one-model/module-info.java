module user {
    requires dev.tendigit.hp29c;
}
