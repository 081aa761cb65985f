module user {
    requires dev.tendigit.games;
    requires dev.tendigit.workshop;
}
