module example {
    requires dev.deuce.simulator;
}
