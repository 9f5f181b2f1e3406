export { factor, invertFactor, multiplyInverse, solve } from "./cholesky";
export { addCovariances, addSlopes, distancesTo, slopesAlong } from "./covariance";
