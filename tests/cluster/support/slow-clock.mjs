// Loaded into a service with --import, to put its clock an hour behind.
const { now } = Date;
Date.now = () => now() - 3_600_000;
