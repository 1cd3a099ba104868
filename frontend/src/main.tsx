import "./device/clock";
