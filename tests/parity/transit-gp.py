"""Writes transit-gp.json: scikit-learn's Gaussian process on a synthetic spectrum."""

import json
from pathlib import Path

import numpy as np
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, DotProduct, ExpSineSquared, Matern, WhiteKernel

AMPLITUDE = 1e-4
CENTRE = 3

rng = np.random.default_rng(1)
wavelengths = np.sort(rng.uniform(1.95, 3.9, 60)).round(4)
sigmas = rng.uniform(2e-5, 2e-4, 60).round(7)
values = (2e-4 * np.sin(5 * wavelengths) + sigmas * rng.standard_normal(60)).round(8)
wanted = np.linspace(1.9, 4, 15)

kernel = AMPLITUDE**2 * (
    0.05 * RBF(0.03)
    + 0.3 * RBF(0.1)
    + 0.3 * RBF(0.4)
    + 0.05 * ExpSineSquared(1, 0.7)
    + 0.2 * Matern(0.2, nu=1.5)
    + 0.1 * DotProduct(0, "fixed")
    + WhiteKernel(0.002)
)
process = GaussianProcessRegressor(kernel, alpha=sigmas**2, optimizer=None)
process.fit(wavelengths[:, None] - CENTRE, values)
means, deviations = process.predict(wanted[:, None] - CENTRE, return_std=True)

fixture = dict(wavelengths=wavelengths, sigmas=sigmas, values=values, wanted=wanted, means=means, deviations=deviations)
fixture = {name: array.tolist() for name, array in fixture.items()}
fixture.update(amplitude=AMPLITUDE, logLikelihood=process.log_marginal_likelihood_value_)
Path(__file__).with_suffix(".json").write_text(json.dumps(fixture))
